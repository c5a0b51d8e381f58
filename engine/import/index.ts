// A real cluster's dump as a simulated cluster, in which nothing happens merely because it was imported.
import { findCondition, isConditionTrue } from '../api/conditions.ts';
import { keyOf } from '../api/objects.ts';
import type { KubeObject, Pod } from '../api/types/index.ts';
import { Cluster } from '../cluster/cluster.ts';
import { startExternalControlPlane } from '../cluster/presets.ts';
import { hash } from '../sim/random.ts';
import type { Dump } from './dump.ts';
import { findGaps } from './gaps.ts';
import { heldPods } from './held.ts';
import { createPrerequisites, missingReplicaSets, revisionsFor } from './infer.ts';
import { idOf, ofKind, readObjects } from './objects.ts';
import type { PendingPod, Report } from './report.ts';
import { diagnosePending, resumeControllers, unboundPods, withAgenda, withCountdownsResumed } from './resume.ts';

export { type Dump, DumpError } from './dump.ts';
export { checkSize, readDump } from './read.ts';
export type { Report };

const CONTROLLERS = 'kube-controller-manager';
const HELD_MESSAGE =
  'The real cluster had not placed this pod, and the simulator would. The cause may be something that is not simulated, so it stays Pending until it is changed or replaced';

function fill(cluster: Cluster, objects: readonly KubeObject[]): void {
  const { sim, api, machines, heartbeats } = cluster;
  const known = sim.table('controllers/node-lifecycle/known');
  for (const node of ofKind(objects, 'Node')) {
    const { name, uid, creationTimestamp } = node.metadata;
    api.amend({ ...node });
    known.set(name, { uid, creationTimestamp });
    if (!isConditionTrue(node, 'Ready')) machines.stopKubelet(name);
    // A kubelet that reports a fault still renews its lease, so its node does not turn Unknown.
    if (findCondition(node, 'Ready')?.status !== 'Unknown') heartbeats.start(node);
  }
  for (const object of objects) if (object.kind !== 'Node' && object.kind !== 'Pod') api.amend({ ...object });
  for (const pod of ofKind(objects, 'Pod')) {
    if (pod.spec.nodeName) machines.inherited.add(pod);
    api.amend({ ...pod });
  }
}

function compare(cluster: Cluster, dumped: Pod, isHeld: boolean): PendingPod {
  const pod = keyOf(dumped);
  const recorded = findCondition(dumped, 'PodScheduled')?.message;
  const ours = cluster.decisionFor(cluster.store.all('Pod').get(pod) ?? dumped)?.message;
  const verdict = isHeld ? 'placeable' : ours === undefined ? 'untried' : ours === recorded ? 'same' : 'differs';
  return { pod, verdict, recorded, ours };
}

export interface Imported {
  readonly cluster: Cluster;
  readonly report: Report;
  /** The dump's objects, checked and defaulted. Importing them again gives the same cluster. */
  readonly objects: readonly KubeObject[];
}

/** Throws a `DumpError`. The same dump and seed give the same cluster. */
export function clusterFromDump(dump: Dump, seed = 1): Imported {
  const { objects: dumped, unknownFields } = readObjects(dump);
  // A dump of the simulator itself holds the very uids that the plain seed would give out next.
  const blank = new Cluster({ seed: hash(seed, `import at ${dump.at}`), now: dump.at, agenda: [], tables: {} });
  startExternalControlPlane(blank);
  const { inferred, guessed } = createPrerequisites(blank, dumped);
  const replicaSets = missingReplicaSets(dumped);
  const objects = [...dumped, ...replicaSets];

  // The controllers wait while the scheduler has its turn.
  blank.sim.processes.stop(CONTROLLERS);
  fill(blank, [...objects, ...revisionsFor(objects)]);
  const unbound = unboundPods(blank);
  const filled = withAgenda(blank.snapshot(), ({ queue }) => queue !== 'kubelet/node');
  const scheduling = diagnosePending(new Cluster(filled));
  const diagnosed = new Cluster(scheduling.snapshot);
  const pending = unbound.map((pod) => compare(diagnosed, pod, scheduling.held.has(keyOf(pod))));
  for (const pod of unbound.filter((each) => scheduling.held.has(keyOf(each)))) {
    heldPods(diagnosed).set(pod.metadata.uid, findCondition(pod, 'PodScheduled')?.message ?? '');
    diagnosed.events.record({ component: 'schedlab' }, pod, {
      type: 'Warning',
      reason: 'NotSimulated',
      message: HELD_MESSAGE,
    });
  }
  diagnosed.sim.processes.start(CONTROLLERS, { program: CONTROLLERS, args: [] });
  const { snapshot, held: heldWorkloads } = resumeControllers(diagnosed.snapshot());
  const cluster = withCountdownsResumed(snapshot);

  const counts: Record<string, number> = {};
  for (const { kind } of dumped) counts[kind] = (counts[kind] ?? 0) + 1;
  const made = [...inferred, ...replicaSets.map(idOf)];
  const gaps = findGaps(cluster, { dump, objects, unknownFields, inferred: made, guessed, heldWorkloads });
  return { cluster, objects: dumped, report: { at: dump.at, counts, pending, gaps } };
}
