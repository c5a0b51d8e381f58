// Sets a freshly filled cluster going, without the work that would be done only because every object looks new.
import { findCondition } from '../api/conditions.ts';
import { controllerOf, keyOf, objectKey } from '../api/objects.ts';
import { isActive } from '../api/pods.ts';
import { tolerates } from '../api/taints.ts';
import { parseTime } from '../api/time.ts';
import type { KubeObject, Pod } from '../api/types/index.ts';
import { Cluster } from '../cluster/cluster.ts';
import { SchedulerError } from '../scheduler/plugins/plugin.ts';
import type { Task } from '../sim/agenda.ts';
import type { Snapshot } from '../sim/simulation.ts';

/** A first look by these would judge by what the dump lacks. They wake as usual at the next change. */
const SKIPPED_QUEUES = new Set([
  'controllers/garbage-collector',
  'controllers/pod-gc/nodes',
  'controllers/namespace',
  'controllers/disruption',
  'controllers/resourcequota',
  'kubelet/instant',
]);
const EVICTIONS = 'controllers/taint-eviction/evict';

export function withAgenda(snapshot: Snapshot, keep: (task: Task) => boolean): Snapshot {
  return { ...snapshot, agenda: snapshot.agenda.filter(keep) };
}

export function unboundPods({ store }: Cluster): Pod[] {
  return [...store.all('Pod').values()].filter((pod) => !pod.spec.nodeName && isActive(pod));
}

/** Settles `start`, again and again, until `watch` finds nothing more to hold back. */
function settleHolding(
  start: (held: ReadonlySet<string>) => Cluster,
  watch: (cluster: Cluster, hold: (id: string) => void) => void,
  held = new Set<string>(),
) {
  for (;;) {
    const [cluster, size] = [start(held), held.size];
    watch(cluster, (id) => held.add(id));
    cluster.sim.settle();
    if (held.size === size) return { snapshot: cluster.snapshot(), held };
  }
}

/** The scheduler tries each Pending pod, but for those that it would place or make room for. Returns their keys. */
export function diagnosePending(filled: Cluster): { snapshot: Snapshot; held: ReadonlySet<string> } {
  const { scheduler } = filled;
  const fitting = unboundPods(filled).filter(
    (pod) => scheduler.profileFor(pod.spec.schedulerName) && !pod.spec.schedulingGates?.length && fits(filled, pod),
  );
  const snapshot = filled.snapshot();
  const start = (held: ReadonlySet<string>): Cluster => {
    const queue = snapshot.tables['scheduler/queue']?.filter(([key]) => !held.has(key)) ?? [];
    return new Cluster({ ...snapshot, tables: { ...snapshot.tables, 'scheduler/queue': queue } });
  };
  const watch = (cluster: Cluster, hold: (key: string) => void): void => {
    cluster.store.watch('Event', ({ after }) => {
      if (after?.reason === 'Preempted' && after.related)
        hold(objectKey(after.related.namespace, after.related.name ?? ''));
      if (after?.reason === 'Scheduled')
        hold(objectKey(after.involvedObject.namespace, after.involvedObject.name ?? ''));
    });
  };
  return settleHolding(start, watch, new Set(fitting.map(keyOf)));
}

function fits({ scheduler }: Cluster, pod: Pod): boolean {
  try {
    return scheduler.optionsFor(pod).feasible.length > 0;
  } catch (error) {
    if (error instanceof SchedulerError) return false;
    throw error;
  }
}

/** The controllers look at each workload, but for those whose pods or ReplicaSets they would change. Returns their ids. */
export function resumeControllers(snapshot: Snapshot): { snapshot: Snapshot; held: ReadonlySet<string> } {
  const start = (held: ReadonlySet<string>): Cluster => {
    const tasks = new Set([...held].map((id) => `controllers/${id.replace(/^\w+/, (kind) => kind.toLowerCase())}`));
    return new Cluster(
      withAgenda(snapshot, ({ queue, key }) => !SKIPPED_QUEUES.has(queue) && !tasks.has(`${queue} ${key}`)),
    );
  };
  const watch = ({ store }: Cluster, hold: (id: string) => void): void => {
    const blame = (object: KubeObject): void => {
      const owner = controllerOf(object);
      if (owner) hold(`${owner.kind} ${objectKey(object.metadata.namespace, owner.name)}`);
    };
    // The pods of a ReplicaSet made a moment ago are its Deployment's doing.
    const dumped = new Set(store.all('ReplicaSet').keys());
    store.watch('Pod', ({ before, after, object }) => {
      const owner = controllerOf(object);
      if (owner?.kind === 'ReplicaSet' && !dumped.has(objectKey(object.metadata.namespace, owner.name))) return;
      if (!before || !after || before.metadata.deletionTimestamp !== after.metadata.deletionTimestamp) blame(object);
    });
    store.watch('ReplicaSet', ({ before, after, object }) => {
      if (before?.spec.replicas !== after?.spec.replicas) blame(object);
    });
  };
  return settleHolding(start, watch);
}

/** The real countdown began when the first taint that the pod tolerates for a while met the pod. */
function countdownStart({ store }: Cluster, pod: Pod): number | undefined {
  const { nodeName = '', tolerations = [] } = pod.spec;
  const times = (store.get('Node', nodeName)?.spec.taints ?? []).flatMap((taint) => {
    const isTimed = tolerations.find((each) => tolerates(each, taint))?.tolerationSeconds !== undefined;
    return taint.effect === 'NoExecute' && isTimed && taint.timeAdded ? [parseTime(taint.timeAdded)] : [];
  });
  const arrival = findCondition(pod, 'PodScheduled')?.lastTransitionTime ?? pod.metadata.creationTimestamp;
  return times.length > 0 ? Math.max(Math.min(...times), parseTime(arrival)) : undefined;
}

/** Takes the time already served off each countdown. One that is overdue must have begun again, at an unknown time. */
export function withCountdownsResumed(snapshot: Snapshot): Cluster {
  const cluster = new Cluster(snapshot);
  if (!snapshot.agenda.some(({ queue }) => queue === EVICTIONS)) return cluster;
  const agenda = snapshot.agenda.map((task) => {
    const pod = task.queue === EVICTIONS ? cluster.store.all('Pod').get(task.key) : undefined;
    const at = task.at - (snapshot.now - ((pod && countdownStart(cluster, pod)) ?? snapshot.now));
    return at > snapshot.now ? { ...task, at } : task;
  });
  return new Cluster({ ...snapshot, agenda });
}
