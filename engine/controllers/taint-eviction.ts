import { findCondition } from '../api/conditions.ts';
import { keyOf, sameValue } from '../api/objects.ts';
import { withPodCondition } from '../api/pods.ts';
import { formatTaint, tolerates } from '../api/taints.ts';
import { SECOND } from '../api/time.ts';
import type { Node, Pod, Taint } from '../api/types/index.ts';
import { NOT_READY_TAINT, UNREACHABLE_TAINT } from '../api/well-known.ts';
import type { Context } from '../apiserver/context.ts';
import { type DatedCause, timeOrNull } from '../apiserver/departures/causes.ts';
import { logInfo } from './common/log.ts';
import { syncQueue } from './common/sync-queue.ts';

const NAME = 'taint-eviction-controller';

function isNoExecute({ effect }: Taint): boolean {
  return effect === 'NoExecute';
}

function noExecuteTaints(node: Node | undefined): Taint[] {
  return node?.spec.taints?.filter(isNoExecute) ?? [];
}

/**
 * How many seconds the pod may stay: none if a taint is not tolerated, otherwise the shortest
 * `tolerationSeconds`. Only the first toleration that matches each taint counts.
 */
function secondsAllowed(pod: Pod, taints: readonly Taint[]): number {
  const limits = taints.map((taint) => {
    const toleration = pod.spec.tolerations?.find((each) => tolerates(each, taint));
    return toleration ? (toleration.tolerationSeconds ?? Number.POSITIVE_INFINITY) : 0;
  });
  return Math.max(0, Math.min(...limits));
}

/** The taint that started a pod's countdown, and for how long the pod tolerates it. */
interface Countdown {
  readonly taint: Taint;
  readonly seconds: number;
}

function causesOf({ store, heartbeats }: Context, node: string, { taint, seconds }: Countdown): DatedCause[] {
  const causes: DatedCause[] = [];
  const stored = store.get('Node', node);
  const ready = stored && findCondition(stored, 'Ready');
  if (ready && ready.status !== 'True' && (taint.key === UNREACHABLE_TAINT || taint.key === NOT_READY_TAINT)) {
    const at = timeOrNull(ready.lastTransitionTime);
    const beat = heartbeats.lastBeat(node) ?? Number.POSITIVE_INFINITY;
    if (ready.status === 'Unknown') causes.push({ type: 'silent', node, at: beat <= (at ?? 0) ? beat : null });
    causes.push({ type: 'notReady', node, at });
  }
  const text = formatTaint(taint);
  causes.push({ type: 'tainted', node, taint: text, at: timeOrNull(taint.timeAdded) });
  return [...causes, { type: 'taintEviction', taint: text, toleratedSeconds: seconds }];
}

/** Deletes the pods that do not tolerate their node's NoExecute taints, or have tolerated them long enough. */
export function startTaintEviction(context: Context): void {
  const { sim, api, store, events } = context;
  const pods = store.all('Pod');
  /** The pods whose time is running. */
  const counting = sim.table<Countdown>('controllers/taint-eviction/counting');

  // These events name the pod but carry no uid, so `kubectl describe pod` does not list them.
  const report = (pod: Pod, message: string): void => {
    const subject = { ...pod, metadata: { ...pod.metadata, uid: '', resourceVersion: '' } };
    events.record({ component: NAME }, subject, { type: 'Normal', reason: 'TaintManagerEviction', message });
  };

  const evictions = syncQueue(sim, 'taint-eviction/evict', (key) => {
    const pod = pods.get(key);
    const countdown = counting.get(key);
    counting.delete(key);
    if (!countdown || !pod) return;
    logInfo(sim, 'taint_eviction.go:111', 'Deleting pod', { logger: NAME, controller: NAME, pod: key });
    report(pod, `Marking for deletion Pod ${key}`);
    const message = 'Taint manager: deleting due to NoExecute taint';
    const condition = { type: 'DisruptionTarget', status: 'True', reason: 'DeletionByTaintManager', message } as const;
    const causes = causesOf(context, pod.spec.nodeName ?? '', countdown);
    api.delete(api.updateStatus(withPodCondition(pod, condition, sim.now)), { causes });
  });

  const reviews = syncQueue(sim, 'taint-eviction', (key) => {
    const pod = pods.get(key);
    if (!pod?.spec.nodeName) return;
    const taints = noExecuteTaints(store.get('Node', pod.spec.nodeName));
    const seconds = secondsAllowed(pod, taints);
    // A countdown that has begun is neither shortened nor lengthened by a new time limit.
    if (counting.has(key) && seconds > 0 && Number.isFinite(seconds)) return;
    if (counting.delete(key)) report(pod, `Cancelling deletion of Pod ${key}`);
    evictions.cancel(key);
    const taint = taints.find((each) => secondsAllowed(pod, [each]) === seconds);
    if (!taint || !Number.isFinite(seconds)) return;
    counting.set(key, { taint, seconds });
    evictions.setAt(key, sim.now + seconds * SECOND);
  });

  const reviewPodsOn = (node: string): void => {
    for (const pod of store.podsOnNode(node)) reviews.add(keyOf(pod));
  };
  store.watch('Node', ({ key, before, after }) => {
    if (after && !sameValue(noExecuteTaints(before), noExecuteTaints(after))) reviewPodsOn(key);
  });
  store.watch('Pod', ({ key, before, after }) => {
    if (!after) {
      if (counting.delete(key)) evictions.cancel(key);
      return;
    }
    const { nodeName, tolerations } = after.spec;
    if (!nodeName || (before?.spec.nodeName && sameValue(before.spec.tolerations, tolerations))) return;
    if (store.get('Node', nodeName)?.spec.taints?.some(isNoExecute)) reviews.add(key);
  });
  // The countdowns live in the controller's memory, so a restart begins them all again.
  sim.processes.onChange((program) => {
    if (program !== 'kube-controller-manager') return;
    for (const key of counting.keys()) {
      counting.delete(key);
      evictions.cancel(key);
      reviews.add(key);
    }
  });
}
