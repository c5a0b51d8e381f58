// What holds of a healthy cluster that has been left alone.
import { HOUR, MINUTE } from '#engine/api/time.ts';
import type { KubeObject, Pod } from '#engine/api/types/index.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import type { Action } from './actions.ts';
import { NODES, TAINT_KEY } from './manifests.ts';
import { violations } from './oracle.ts';

/** Ends every fault. The taints go too: a pod that tolerates one for a time is evicted and replaced for ever. */
export const RECOVERY: Action[] = [
  ...NODES.flatMap((node) => [
    { network: node, up: true },
    { kubelet: node, up: true },
  ]),
  { sleep: 6 * MINUTE },
  { kubectl: 'annotate pod --all schedlab.dev/usage-' },
  { kubectl: 'annotate node --all schedlab.dev/report-interval-' },
  ...NODES.flatMap((node) =>
    [TAINT_KEY, 'node.kubernetes.io/out-of-service'].map((key) => ({ kubectl: `taint node ${node} ${key}-` })),
  ),
  { sleep: HOUR },
];

const isLive = ({ status, metadata }: Pod) =>
  !metadata.deletionTimestamp && !/Succeeded|Failed/.test(`${status.phase}`);
const isReady = ({ status }: Pod) => status.conditions?.some((each) => each.type === 'Ready' && each.status === 'True');

/** Everything that a controller, a kubelet or the scheduler should have dealt with by now. */
export function unfinishedWork(cluster: Cluster): string[] {
  const { store } = cluster;
  const problems: string[] = [];
  const check = ({ kind, metadata }: KubeObject, what: string, actual: unknown, expected: unknown) => {
    if (actual !== expected) problems.push(`${kind} ${metadata.name}: ${what} is ${actual}, not ${expected}`);
  };
  const ownedBy = (owner: KubeObject) => (child: KubeObject) =>
    child.metadata.ownerReferences?.some(({ uid }) => uid === owner.metadata.uid);
  const podsOf = (owner: KubeObject) => store.list('Pod').filter(ownedBy(owner)).filter(isLive);
  const nodes = store.list('Node');

  const kinds = ['Pod', 'ReplicaSet', 'Deployment', 'DaemonSet', 'StatefulSet', 'Job', 'ControllerRevision'] as const;
  const objects = [...nodes, ...kinds.flatMap((kind): KubeObject[] => store.list(kind))];
  const uids = new Set(objects.map(({ metadata }) => metadata.uid));
  for (const object of objects) {
    check(object, 'deletionTimestamp', object.metadata.deletionTimestamp, undefined);
    for (const { uid } of object.metadata.ownerReferences ?? []) check(object, 'having an owner', uids.has(uid), true);
  }
  for (const node of nodes) {
    const failures = node.spec.taints?.filter(({ key }) => /not-ready|unreachable|pressure/.test(key)) ?? [];
    check(node, 'the number of failure taints', failures.length, 0);
  }
  for (const pod of store.list('Pod').filter(isLive)) {
    if (pod.spec.nodeName) check(pod, 'readiness', isReady(pod), true);
    else {
      const home = nodes.find((node) => violations(store, pod, node).length === 0);
      check(pod, 'a node with room for it', home?.metadata.name, undefined);
    }
  }
  for (const set of store.list('ReplicaSet')) {
    check(set, 'the number of pods', podsOf(set).length, set.spec.replicas);
    check(set, 'availableReplicas', set.status.availableReplicas ?? 0, podsOf(set).filter(isReady).length);
  }
  for (const deployment of store.list('Deployment')) {
    const { spec, status } = deployment;
    const pods = store.list('ReplicaSet').filter(ownedBy(deployment)).flatMap(podsOf);
    check(deployment, 'status.replicas', status.replicas ?? 0, pods.length);
    if (spec.paused || !pods.every(isReady)) continue;
    check(deployment, 'the number of pods', pods.length, spec.replicas);
    check(deployment, 'updatedReplicas', status.updatedReplicas ?? 0, spec.replicas);
  }
  for (const set of store.list('StatefulSet')) {
    const [{ spec, status }, pods] = [set, podsOf(set)];
    check(set, 'availableReplicas', status.availableReplicas, pods.filter(isReady).length);
    // A released pod may still hold an ordinal's name.
    const namesakes = store.list('Pod').filter(({ metadata }) => metadata.generateName === `${set.metadata.name}-`);
    if (!pods.every(isReady) || namesakes.some((pod) => /-\d$/.test(pod.metadata.name) && !ownedBy(set)(pod))) continue;
    check(set, 'the number of pods', pods.length, spec.replicas);
    if (spec.updateStrategy.rollingUpdate?.partition === 0) {
      check(set, 'updatedReplicas', status.updatedReplicas ?? 0, spec.replicas);
    }
  }
  for (const set of store.list('DaemonSet')) {
    check(set, 'currentNumberScheduled', set.status.currentNumberScheduled, set.status.desiredNumberScheduled);
  }
  for (const job of store.list('Job')) {
    const { spec, status } = job;
    const isOver = status.conditions?.some(({ type }) => type === 'Complete' || type === 'Failed');
    const wanted = isOver ? 0 : Math.min(spec.parallelism, (spec.completions ?? 1) - (status.succeeded ?? 0));
    check(job, 'the number of pods', podsOf(job).length, wanted);
  }

  for (const { queue, key } of cluster.snapshot().agenda) {
    const isRetry = queue === 'scheduler/retry' || cluster.sim.table(`${queue}/failures`).has(key);
    // A DaemonSet clears a node's evicted pods one at a time, up to 15 minutes apart.
    const set = queue === 'controllers/daemonset' ? store.all('DaemonSet').get(key) : undefined;
    if (set && store.list('Pod').some((pod) => pod.status.phase === 'Failed' && ownedBy(set)(pod))) continue;
    if (!isRetry && queue !== 'apiserver/event-expiry') problems.push(`${queue} still has work for ${key}`);
  }
  return problems;
}
