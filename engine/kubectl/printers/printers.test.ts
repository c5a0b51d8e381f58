import { expect, it } from 'vitest';
import { summarizePod } from './pod-status.ts';
import { alignColumns, formatRows } from './tabwriter.ts';

it('aligns a column only over consecutive lines that have it', () => {
  expect(alignColumns('a\tb\nlong\tc\nplain\nx\ty\n')).toBe('a     b\nlong  c\nplain\nx  y\n');
});

it('never narrows the columns of a watch', () => {
  const widths = [];
  expect(formatRows([['longer', 'x']], widths) + formatRows([['a', 'y']], widths)).toBe('longer   x\na        y\n');
});

const RUNNING = { state: { running: {} }, ready: true, started: true };
const exited = (exitCode, reason) => ({ state: { terminated: { exitCode, reason } } });
const waiting = (reason) => ({ state: { waiting: { reason } } });

function pod({ containers = [], inits = [], sidecar = false, metadata = {}, ...status }) {
  const named = (list) => list.map((each, index) => ({ name: `c${index}`, restartCount: 0, lastState: {}, ...each }));
  const initContainers = named(inits).map(({ name }) => ({ name, restartPolicy: sidecar ? 'Always' : undefined }));
  const statuses = { containerStatuses: named(containers), initContainerStatuses: named(inits) };
  return { metadata, spec: { containers, initContainers }, status: { phase: 'Running', ...status, ...statuses } };
}

it.each([
  [{ phase: 'Failed', reason: 'Evicted' }, { status: 'Evicted' }],
  [{ containers: [RUNNING, waiting('CrashLoopBackOff')] }, { status: 'CrashLoopBackOff', ready: 1, total: 2 }],
  [{ containers: [exited(0, 'Completed'), RUNNING] }, { status: 'NotReady' }],
  [{ containers: [exited(3)] }, { status: 'ExitCode:3' }],
  [
    { inits: [exited(0), RUNNING], containers: [waiting('PodInitializing')] },
    { status: 'Init:1/2', ready: 0 },
  ],
  [{ inits: [{ ...exited(1, 'Error'), restartCount: 2 }] }, { status: 'Init:Error', restarts: 2 }],
  [
    { inits: [RUNNING], sidecar: true, containers: [RUNNING] },
    { status: 'Running', ready: 2, total: 2 },
  ],
  [
    { containers: [RUNNING], metadata: { deletionTimestamp: 'x' } },
    { status: 'Terminating', ready: 1 },
  ],
  [
    { phase: 'Succeeded', containers: [exited(0, 'Completed')], metadata: { deletionTimestamp: 'x' } },
    { status: 'Completed' },
  ],
])('summarizes pod %# as %j', (shape, summary) => expect(summarizePod(pod(shape))).toMatchObject(summary));
