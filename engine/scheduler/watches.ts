import { compareStrings, sameValue } from '../api/objects.ts';
import { isTerminal, priorityOf } from '../api/pods.ts';
import type { Node, Pod } from '../api/types/index.ts';
import type { Change, Store } from '../apiserver/store.ts';
import { occupiesNode } from './cache/cache.ts';
import type { PluginName } from './decision.ts';
import type { Plugin } from './plugins/plugin.ts';
import type { SchedulingQueue } from './queue.ts';
import type { RunningProfiles } from './running.ts';

/**
 * These plugins say for themselves whether a change of taints could help. Every other plugin's pods are all retried
 * on any such change: upstream's guard against missing a new node, which joins tainted.
 */
const JUDGES_TAINTS: ReadonlySet<PluginName> = new Set(['TaintToleration', 'NodeUnschedulable', 'PodTopologySpread']);

/** An uncordon counts as one. */
function changesTaints({ before, after }: Change<Node>): boolean {
  if (!before || !after) return false;
  return (
    !sameValue(before.spec.taints, after.spec.taints) || Boolean(before.spec.unschedulable && !after.spec.unschedulable)
  );
}

function needsNode(pod: Pod | undefined): pod is Pod {
  return (
    pod !== undefined &&
    !pod.spec.nodeName &&
    !isTerminal(pod) &&
    !pod.metadata.deletionTimestamp &&
    // The SchedulingGates plugin.
    !pod.spec.schedulingGates?.length
  );
}

/** A scheduler that has stopped drops its pods. One that has started knows no earlier attempt, and lists them by name. */
export function refillQueue(
  queue: SchedulingQueue,
  running: RunningProfiles,
  store: Store,
  names: ReadonlySet<string>,
): void {
  const pods = [...store.all('Pod')].filter(([, pod]) => needsNode(pod) && names.has(pod.spec.schedulerName));
  for (const [key, pod] of pods.sort(([a], [b]) => compareStrings(a, b))) {
    if (running.get(pod.spec.schedulerName)) queue.add(key, priorityOf(pod));
    else queue.remove(key);
  }
}

/** Keeps the queue in step with the cluster: which pods are in it, and which deserve another try. */
export function feedQueue(queue: SchedulingQueue, running: RunningProfiles, store: Store): void {
  const pods = store.all('Pod');

  /** Only a plugin that turned a pod down is asked whether the change could help it. */
  const retryWhere = (
    hintOf: (plugin: Plugin) => ((pod: Pod) => boolean) | undefined,
    maxPriority = Number.POSITIVE_INFINITY,
  ): void => {
    for (const { profile } of running.all()) {
      for (const plugin of profile.filters) {
        const waiting = queue.waitingFor(plugin.name);
        const mayFit = waiting && hintOf(plugin);
        if (!mayFit) continue;
        for (const key of waiting) {
          const pod = pods.get(key);
          if (pod?.spec.schedulerName === profile.schedulerName && priorityOf(pod) <= maxPriority && mayFit(pod))
            queue.retry(key);
        }
      }
    }
  };

  const onPendingPod = ({ key, before, after }: Change<Pod>): void => {
    const profile = needsNode(after) && running.get(after.spec.schedulerName)?.profile;
    if (!after || !profile) queue.remove(key);
    else if (!queue.has(key)) queue.add(key, priorityOf(after));
    else if (
      before &&
      !(sameValue(before.spec, after.spec) && sameValue(before.metadata.labels, after.metadata.labels))
    ) {
      const helps = (plugin: Plugin): boolean =>
        Boolean(queue.waitingFor(plugin.name)?.has(key) && plugin.onOwnUpdate?.(before, after));
      if (profile.filters.some(helps)) queue.retry(key);
    }
  };

  store.watch('Node', (change) => {
    if (queue.isEmpty) return;
    const wakesOthers = changesTaints(change);
    retryWhere((plugin) => (wakesOthers && !JUDGES_TAINTS.has(plugin.name) ? () => true : plugin.onNode?.(change)));
  });
  store.watch('Pod', (change) => {
    onPendingPod(change);
    if (queue.isEmpty) return;
    const { before, after } = change;
    const nominated = before && !before.spec.nodeName ? before.status.nominatedNodeName : undefined;
    if (before && nominated && (after?.spec.nodeName || nominated !== after?.status.nominatedNodeName)) {
      // Room is no longer held for it, so the pods that it outranked get a try, even if it has just taken that room.
      retryWhere((plugin) => plugin.onBoundPod?.({ before }), priorityOf(before));
    }
    const placed = {
      before: occupiesNode(before) ? before : undefined,
      after: occupiesNode(after) ? after : undefined,
    };
    if (placed.before || placed.after) retryWhere((plugin) => plugin.onBoundPod?.(placed));
  });
}
