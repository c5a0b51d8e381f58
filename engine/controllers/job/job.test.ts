import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE, parseTime, SECOND } from '../../api/time.ts';
import { createCluster } from '../../cluster/presets.ts';
import { messages, namespace, podsOf } from '../common/testing.ts';
import { formatIndexes } from './indexes.ts';

function start(script, spec = {}, restartPolicy = 'Never') {
  const cluster = createCluster('kubeadm');
  const warnings = [];
  const containers = [{ name: 'app', image: 'busybox:1', command: ['sh', '-c', script] }];
  const template = { spec: { restartPolicy, containers } };
  cluster.api.create(
    { kind: 'Job', metadata: { name: 'work', namespace }, spec: { template, ...spec } },
    { warn: (message) => warnings.push(message) },
  );
  return { cluster, warnings, job: () => cluster.store.get('Job', 'work', namespace) };
}

describe('a Job', () => {
  it('runs each index once, and then leaves nothing on the agenda', () => {
    const { cluster, job } = start('sleep 5', { completions: 5, parallelism: 2, completionMode: 'Indexed' });
    cluster.sim.advance(2 * HOUR);
    expect(job().status).toMatchObject({ succeeded: 5, completedIndexes: '0-4' });
    expect(podsOf(cluster).map(({ spec }) => spec.hostname)).toEqual([0, 1, 2, 3, 4].map((index) => `work-${index}`));
    expect(cluster.sim.nextDeadline).toBeUndefined();
  });

  it('doubles the delay after each failure, until it passes backoffLimit', () => {
    const { cluster, job } = start('exit 1', { backoffLimit: 3 });
    cluster.sim.advance(10 * MINUTE);
    const pods = podsOf(cluster).sort((a, b) =>
      a.metadata.creationTimestamp.localeCompare(b.metadata.creationTimestamp),
    );
    const endOf = (pod) => parseTime(pod.status.containerStatuses[0].state.terminated.finishedAt);
    const delays = pods.slice(1).map((pod, i) => (parseTime(pod.metadata.creationTimestamp) - endOf(pods[i])) / SECOND);
    expect(delays).toEqual([10, 20, 40]);
    expect(job().status.failed).toBe(4);
    expect(messages(cluster, 'BackoffLimitExceeded')).toHaveLength(1);
  });

  it('counts restarts against backoffLimit when its pods restart in place', () => {
    const { cluster, job } = start('exit 1', { backoffLimit: 2 }, 'OnFailure');
    cluster.sim.advance(10 * MINUTE);
    expect(job().status.conditions.at(-1)).toMatchObject({ type: 'Failed', reason: 'BackoffLimitExceeded' });
    expect(podsOf(cluster)).toEqual([]);
  });

  it('replaces a pod that a dead node lost, and completes only once that pod is gone', () => {
    const { cluster, job } = start('sleep 60');
    cluster.sim.advance(5 * SECOND);
    const { nodeName } = podsOf(cluster)[0].spec;
    cluster.machines.setConnected(nodeName, false);
    cluster.sim.advance(10 * MINUTE);
    expect(job().status).toMatchObject({ failed: 1, succeeded: 1, terminating: 1 });
    expect(job().status.conditions.at(-1).type).toBe('SuccessCriteriaMet');
    cluster.machines.setConnected(nodeName, true);
    cluster.sim.advance(MINUTE);
    expect(job().status.conditions.at(-1).type).toBe('Complete');
  });

  it('warns of a rule that it does not follow', () => {
    const rules = [{ action: 'Ignore', onPodConditions: [{ type: 'DisruptionTarget', status: 'True' }] }];
    expect(start('true', { podFailurePolicy: { rules } }).warnings).toEqual([
      expect.stringMatching(/^spec.podFailurePolicy: .*not simulated/),
    ]);
  });

  it('writes three or more indexes in a row as a range', () => {
    expect(formatIndexes(new Set([10, 0, 1, 3, 4, 5]))).toBe('0,1,3-5,10');
  });
});
