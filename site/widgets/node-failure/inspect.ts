import { findCondition, isConditionTrue } from '#engine/api/conditions.ts';
import { sameValue } from '#engine/api/objects.ts';
import { isReady } from '#engine/api/pods.ts';
import { tolerates } from '#engine/api/taints.ts';
import { SECOND } from '#engine/api/time.ts';
import type { Node, Pod } from '#engine/api/types/index.ts';
import { UNREACHABLE_TAINT } from '#engine/api/well-known.ts';
import { LEASE_RENEWAL_PERIOD } from '#engine/apiserver/heartbeats.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import type { Inspection } from '../kit/index.ts';
import { APP, type History, type Moment, type States, WORKER } from './history.ts';

/** In seconds. The axis grows by whole steps, to keep a margin after the last change. */
const AXIS = { shortest: 480, longest: 1920, step: 240, margin: 30 };

function appPods({ store }: Cluster): Pod[] {
  return [...store.all('Pod').values()].filter(
    ({ metadata }) => metadata.namespace === 'default' && metadata.labels?.app === APP,
  );
}

function nodeState(node: Node | undefined): States['node'] {
  if (!node) return 'deleted';
  return isConditionTrue(node, 'Ready') ? 'ready' : 'notReady';
}

function taintsState(node: Node | undefined): States['taints'] {
  const has = (effect: string): boolean =>
    node?.spec.taints?.some((taint) => taint.key === UNREACHABLE_TAINT && taint.effect === effect) ?? false;
  if (has('NoExecute')) return has('NoSchedule') ? 'both' : 'noExecute';
  return has('NoSchedule') ? 'noSchedule' : 'none';
}

function podState(pod: Pod | undefined): States['pod'] {
  if (!pod) return 'gone';
  if (!pod.metadata.deletionTimestamp) return isReady(pod) ? 'ready' : 'notReady';
  return findCondition(pod, 'DisruptionTarget')?.reason === 'DeletionByTaintManager' ? 'evicted' : 'deleted';
}

function endpointsState({ store }: Cluster, oldUid: string | undefined): States['endpoints'] {
  const ready = [...store.all('EndpointSlice').values()]
    .filter(
      ({ metadata }) => metadata.namespace === 'default' && metadata.labels?.['kubernetes.io/service-name'] === APP,
    )
    .flatMap(({ endpoints }) => endpoints ?? [])
    .filter(({ conditions }) => conditions.ready);
  const old = ready.filter(({ targetRef }) => targetRef?.uid === oldUid);
  if (old.length === 0) return ready.length > 0 ? 'new' : 'none';
  return ready.length > old.length ? 'both' : 'old';
}

function replacementState(pods: readonly Pod[]): States['replacement'] {
  if (pods.some(isReady)) return 'ready';
  if (pods.some(({ spec }) => spec.nodeName)) return 'starting';
  return pods.length > 0 ? 'pending' : 'none';
}

function readLanes(cluster: Cluster, oldUid: string | undefined): States {
  const node = cluster.store.get('Node', WORKER);
  const pods = appPods(cluster);
  return {
    heartbeat: cluster.heartbeats.isBeating(WORKER) ? 'beating' : 'silent',
    node: nodeState(node),
    taints: taintsState(node),
    pod: podState(pods.find(({ metadata }) => metadata.uid === oldUid)),
    endpoints: endpointsState(cluster, oldUid),
    replacement: replacementState(
      pods.filter(({ metadata }) => metadata.uid !== oldUid && !metadata.deletionTimestamp),
    ),
  };
}

function describePod({ metadata: { name }, spec: { tolerations = [] } }: Pod): History['pod'] {
  const index = tolerations.findIndex((each) => tolerates(each, { key: UNREACHABLE_TAINT, effect: 'NoExecute' }));
  return { name, toleration: index < 0 ? undefined : { index, seconds: tolerations[index]?.tolerationSeconds } };
}

export function inspect({ cluster, start, walk }: Inspection): History {
  const secondsTo = (time: number): number => (time - start) / SECOND;
  const moments: Moment[] = [];
  /** The engine derives renewals and does not run them, so each moment notes the latest one. */
  const lastBeats = new Map<number, number>();
  let old: Pod | undefined;
  walk(AXIS.longest, (then) => {
    const at = secondsTo(then.sim.now);
    old ??= appPods(then)[0];
    if (moments.at(-1)?.at === at) moments.pop();
    const states = readLanes(then, old?.metadata.uid);
    if (sameValue(states, moments.at(-1)?.states)) return;
    moments.push({ at, states });
    lastBeats.set(at, secondsTo(then.heartbeats.lastBeat(WORKER) ?? start));
  });

  const [first = { at: 0, states: readLanes(cluster, undefined) }, ...later] = moments;
  const needed = Math.max(AXIS.shortest, secondsTo(cluster.sim.now), (later.at(-1)?.at ?? 0) + AXIS.margin);
  const end = Math.min(AXIS.longest, Math.ceil(needed / AXIS.step) * AXIS.step);
  const beats = new Set<number>();
  moments.forEach(({ at, states }, index) => {
    const latest = lastBeats.get(at) ?? at;
    const until = states.heartbeat === 'beating' ? (moments[index + 1]?.at ?? end) : latest;
    for (let beat = latest; beat <= until; beat += LEASE_RENEWAL_PERIOD / SECOND) if (beat >= 0) beats.add(beat);
  });
  const containers = cluster.machines.containers(WORKER);
  return {
    start,
    end,
    moments: [first, ...later],
    beats: [...beats],
    pod: old && describePod(old),
    isContainerRunning: containers.some(({ pod, isRunning }) => isRunning && pod.metadata.uid === old?.metadata.uid),
  };
}
