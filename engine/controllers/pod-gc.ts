import { isConditionTrue } from '../api/conditions.ts';
import { isTerminal, withPodCondition } from '../api/pods.ts';
import { SECOND } from '../api/time.ts';
import type { Node, Pod } from '../api/types/index.ts';
import { OUT_OF_SERVICE_TAINT } from '../api/well-known.ts';
import type { Context } from '../apiserver/context.ts';
import type { Cause } from '../apiserver/departures/causes.ts';
import { logInfo } from './common/log.ts';
import { syncQueue } from './common/sync-queue.ts';

const CHECK_PERIOD = 20 * SECOND;
/** A missing node may only be missing from a stale cache, so its pods get this long. */
const QUARANTINE = 40 * SECOND;
const MAX_TERMINATED_PODS = 12_500;

function isOutOfService(node: Node): boolean {
  return Boolean(node.spec.taints?.some(({ key }) => key === OUT_OF_SERVICE_TAINT)) && !isConditionTrue(node, 'Ready');
}

/** Force-deletes the pods that no kubelet will ever finish with. It looks every twenty seconds. */
export function startPodGc({ sim, api, store }: Context): void {
  const untilNextCheck = (): number => CHECK_PERIOD - (sim.now % CHECK_PERIOD);
  const terminated = new Set<string>();
  for (const [key, pod] of store.all('Pod')) if (isTerminal(pod)) terminated.add(key);

  const remove = (pod: Pod, cause: Cause): void => {
    const { namespace, name } = pod.metadata;
    const fields = { logger: 'pod-garbage-collector-controller', pod: `${namespace}/${name}` };
    logInfo(sim, 'gc_controller.go:343', 'PodGC is force deleting Pod', fields);
    // Noted first, or the phase that it is about to get would read as the cause.
    api.departures.deleting(pod, [cause]);
    const failed = isTerminal(pod) ? pod : api.updateStatus({ ...pod, status: { ...pod.status, phase: 'Failed' } });
    api.delete(failed, { gracePeriodSeconds: 0, causes: [] });
  };

  const quarantine = syncQueue(sim, 'pod-gc/quarantine', (node) => {
    if (store.get('Node', node)) return;
    const condition = {
      type: 'DisruptionTarget',
      status: 'True',
      reason: 'DeletionByPodGC',
      message: 'PodGC: node no longer exists',
    } as const;
    const cause = { type: 'nodeDeleted', after: { kind: 'Node', name: node } } as const;
    for (const pod of store.podsOnNode(node)) {
      remove(isTerminal(pod) ? pod : withPodCondition(pod, condition, sim.now), cause);
    }
  });

  const nodeChecks = syncQueue(sim, 'pod-gc/nodes', (name) => {
    const node = store.get('Node', name);
    const pods = store.podsOnNode(name);
    if (!node && pods.length > 0) quarantine.add(name, QUARANTINE);
    if (!node || !isOutOfService(node)) return;
    for (const pod of pods) if (pod.metadata.deletionTimestamp) remove(pod, { type: 'outOfService', node: name });
  });

  const surplus = syncQueue(sim, 'pod-gc/terminated', () => {
    const oldestFirst = [...store.all('Pod').values()].filter(isTerminal);
    for (const pod of oldestFirst.slice(0, Math.max(0, oldestFirst.length - MAX_TERMINATED_PODS))) {
      remove(pod, { type: 'tooManyFinished' });
    }
  });

  const checkIfDoomed = (name: string): void => {
    const node = store.get('Node', name);
    if (!node || isOutOfService(node)) nodeChecks.add(name, untilNextCheck());
  };
  store.watch('Node', ({ key }) => checkIfDoomed(key));
  store.watch('Pod', ({ key, before, after }) => {
    if (after && isTerminal(after)) terminated.add(key);
    else if (terminated.size > 0) terminated.delete(key);
    if (terminated.size > MAX_TERMINATED_PODS) surplus.add('surplus', untilNextCheck());
    const isNews = !before?.spec.nodeName || before.metadata.deletionTimestamp !== after?.metadata.deletionTimestamp;
    if (after?.spec.nodeName && isNews) checkIfDoomed(after.spec.nodeName);
  });
}
