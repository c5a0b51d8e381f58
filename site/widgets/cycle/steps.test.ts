import { expect, test } from 'vitest';
import type { PodView } from '../kit/index.ts';
import { podAt, stepsTaken } from './steps.ts';

const pod = (fields: object) => ({ name: 'web', status: 'Pending', ...fields }) as PodView;
const scheduled = { node: 'node01', decision: { selected: 'node01' } };

test.each([
  ['no scheduler has seen', {}, 'queue'],
  ['fits nowhere', { decision: {} }, 'queue filter'],
  ['has just been bound', { ...scheduled, status: 'ContainerCreating' }, 'queue filter score bind'],
  ['runs', { ...scheduled, status: 'Running' }, 'queue filter score bind start'],
  ['fitted nowhere and was bound by hand', { node: 'node01', decision: {}, status: 'OutOfcpu' }, 'bind start'],
])('lists the steps of a pod that %s', (_, fields, steps) => {
  expect(stepsTaken(pod(fields)).join(' ')).toBe(steps);
});

test('a replayed pod has no node before the bind, and does not run before the start', () => {
  const running = pod({ ...scheduled, status: 'Running' });
  expect(podAt(running, 'score')).toMatchObject({ node: undefined, status: 'Pending' });
  expect(podAt(running, 'bind')).toMatchObject({ node: 'node01', status: 'Pending' });
  expect(podAt(running, 'start')).toBe(running);
});
