import { expect, it } from 'vitest';
import { clusterAfter } from '../testing.ts';

it('lists the events about one object, or of one type', async () => {
  const k = await clusterAfter('cordon node02', 'run a --image=nginx', 'run b --image=nginx');
  expect((await k('events --for pod/a')).out).toBe(
    'LAST SEEN   TYPE     REASON      OBJECT   MESSAGE\n10s         Normal   Scheduled   Pod/a    Successfully assigned default/a to node01\n',
  );
  expect((await k('events --types=warning')).err).toBe('No events found in default namespace.\n');
});
