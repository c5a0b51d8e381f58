import { findCondition } from '../api/conditions.ts';
import { keyOf, sameValue } from '../api/objects.ts';
import { isMirrorPod, isReady, isTerminal } from '../api/pods.ts';
import { formatTime } from '../api/time.ts';
import type { Condition, Pod, PodStatus, Time } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import { runsScheduler } from './control-plane.ts';
import type { Fleet } from './fleet.ts';

export const REACTION_TIME = 400;
const CONDITIONS = ['PodReadyToStartContainers', 'Initialized', 'Ready', 'ContainersReady', 'PodScheduled'];

function needsKubelet(pod: Pod): boolean {
  if (!pod.spec.nodeName || isMirrorPod(pod) || runsScheduler(pod)) return false;
  // After a forced deletion, only finalizers hold the object.
  if (pod.metadata.deletionTimestamp) return pod.metadata.deletionGracePeriodSeconds !== 0;
  return !isTerminal(pod) && !isReady(pod);
}

function trueCondition(pod: Pod, type: string, now: Time): Condition {
  const fresh: Condition = { type, status: 'True', lastProbeTime: null, lastTransitionTime: now };
  const old = findCondition(pod, type);
  return old ? Object.assign({}, old, fresh) : fresh;
}

function runningStatus(pod: Pod, now: Time): PodStatus {
  const conditions = CONDITIONS.map((type) => trueCondition(pod, type, now));
  for (const other of pod.status.conditions ?? []) if (!CONDITIONS.includes(other.type)) conditions.push(other);
  const running: PodStatus = {
    phase: 'Running',
    startTime: pod.status.startTime ?? now,
    conditions,
    containerStatuses: pod.spec.containers.map(({ name, image }) => ({
      name,
      image,
      imageID: '',
      ready: true,
      started: true,
      restartCount: 0,
      state: { running: { startedAt: now } },
      lastState: {},
    })),
  };
  return Object.assign({}, pod.status, running);
}

/** Whether two pods are equal in all that `runningStatus` reads. */
function startAlike(a: Pod, b: Pod): boolean {
  const ours = a.spec.containers;
  const theirs = b.spec.containers;
  return (
    ours.length === theirs.length &&
    ours.every(({ name, image }, index) => name === theirs[index]?.name && image === theirs[index].image) &&
    sameValue(a.status, b.status)
  );
}

/** The `instant` runtime: one task and one write to start a pod, one more to finish its deletion, and no state. */
export function startInstantPods({ sim, api, store }: Context, fleet: Fleet): void {
  // Replicas start one after another, and share one status.
  let latest: { pod: Pod; now: Time; status: PodStatus } | undefined;
  const start = (pod: Pod): void => {
    const now = formatTime(sim.now);
    if (latest?.now !== now || !startAlike(latest.pod, pod)) latest = { pod, now, status: runningStatus(pod, now) };
    api.amend({ ...pod, status: latest.status });
  };
  const queue = sim.queue('kubelet/instant', (key) => {
    const pod = store.all('Pod').get(key);
    const node = pod?.spec.nodeName;
    if (!pod || !node || !needsKubelet(pod) || !fleet.isOnline(node) || !store.get('Node', node)) return;
    if (fleet.isInherited(pod)) return;
    if (pod.metadata.deletionTimestamp) api.delete(pod, { gracePeriodSeconds: 0 });
    else start(pod);
  });
  store.watch('Pod', ({ key, after }) => {
    if (fleet.runtime !== 'instant') return;
    if (!after) queue.cancel(key);
    else if (needsKubelet(after)) queue.add(key, REACTION_TIME);
  });
  fleet.onResync((node) => {
    if (fleet.runtime !== 'instant') return;
    for (const pod of store.podsOnNode(node)) if (needsKubelet(pod)) queue.add(keyOf(pod), REACTION_TIME);
  });
}
