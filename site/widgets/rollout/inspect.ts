import { findCondition } from '#engine/api/conditions.ts';
import { controllerOf, sameValue } from '#engine/api/objects.ts';
import { isActive, isReady } from '#engine/api/pods.ts';
import { SECOND } from '#engine/api/time.ts';
import type { Deployment, Labels, PodTemplateSpec, ReplicaSet } from '#engine/api/types/index.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import { isComplete } from '#engine/controllers/deployment/conditions.ts';
import { maxSurge, maxUnavailable } from '#engine/controllers/deployment/replicas.ts';
import { revisionOf, runsTemplateOf } from '#engine/controllers/deployment/revisions.ts';
import { podStatus } from '#engine/kubectl/printers/pod-status.ts';
import type { Inspection } from '../kit/index.ts';
import { DEPLOYMENT } from './commands.ts';
import { cannotStart, MAX_STEPS } from './steps.ts';

export interface Template {
  readonly image: string;
  readonly nodeSelector: Labels;
}

export interface SetView extends Template {
  readonly name: string;
  /** Its place in the order of creation. Unlike the revision, an undo does not change it. */
  readonly index: number;
  readonly revision: number;
  readonly isCurrent: boolean;
  readonly wanted: number;
  readonly ready: number;
  readonly unready: number;
}

/** The Deployment at one step of a rollout. */
export interface Step {
  /** In order of creation. */
  readonly sets: readonly SetView[];
  readonly replicas: number;
  /** The most pods, and the fewest ready pods, that the strategy allows. */
  readonly ceiling: number;
  readonly floor: number;
  readonly phase: 'rolling' | 'paused' | 'stuck' | 'terminating' | 'complete';
  /** Whether the current ReplicaSet has a pod that found no node, or whose container fails. */
  readonly isBlocked: boolean;
}

export interface Story {
  /** Missing once the Deployment is deleted. */
  readonly now?: Step & { readonly template: Template; readonly strategy: Deployment['spec']['strategy'] };
  /** The latest steps, up to the present one. */
  readonly steps: readonly Step[];
  /** Seconds until the next step, if the cluster takes one by itself. */
  readonly untilNext?: number;
}

/** A command erases the instant at which it runs from the timeline, so stop just after a step. */
const MARGIN = 50;
/** Past the default progress deadline. */
const HORIZON = 660 * SECOND;

function templateOf({ spec }: PodTemplateSpec): Template {
  return { image: spec.containers[0]?.image ?? '', nodeSelector: spec.nodeSelector ?? {} };
}

function phaseOf(deployment: Deployment, hasLeavingPods: boolean): Step['phase'] {
  if (deployment.spec.paused) return 'paused';
  if (findCondition(deployment, 'Progressing')?.reason === 'ProgressDeadlineExceeded') return 'stuck';
  if (!isComplete(deployment)) return 'rolling';
  return hasLeavingPods ? 'terminating' : 'complete';
}

/** `order` numbers each ReplicaSet as it is first seen. */
function stepOf({ store }: Cluster, order: Map<string, number>): Step | undefined {
  const deployment = store.get('Deployment', DEPLOYMENT, 'default');
  if (!deployment) return undefined;
  const owned = [...store.all('ReplicaSet').values()].filter(
    (set) => controllerOf(set)?.uid === deployment.metadata.uid,
  );
  const podsOf = ({ metadata }: ReplicaSet) =>
    [...store.all('Pod').values()].filter((pod) => controllerOf(pod)?.uid === metadata.uid);
  const sets = owned.map((set): SetView => {
    const { name } = set.metadata;
    const index = order.get(name) ?? order.size;
    order.set(name, index);
    const active = podsOf(set).filter(isActive);
    const ready = active.filter(isReady).length;
    return {
      ...templateOf(set.spec.template),
      name,
      index,
      revision: revisionOf(set),
      isCurrent: runsTemplateOf(deployment, set),
      wanted: set.spec.replicas,
      ready,
      unready: active.length - ready,
    };
  });
  const { replicas, strategy } = deployment.spec;
  const hasLeavingPods = owned.flatMap(podsOf).some(({ metadata }) => metadata.deletionTimestamp);
  const newPods = owned.filter((set) => runsTemplateOf(deployment, set)).flatMap(podsOf);
  return {
    sets,
    replicas,
    ceiling: replicas + maxSurge(deployment),
    floor: strategy.type === 'Recreate' ? 0 : replicas - maxUnavailable(deployment),
    phase: phaseOf(deployment, hasLeavingPods),
    isBlocked: newPods.some((pod) => cannotStart({ status: podStatus(pod), node: pod.spec.nodeName })),
  };
}

export function inspect({ cluster, start, walk }: Inspection): Story {
  const order = new Map<string, number>();
  const steps: Step[] = [];
  const note = (step: Step | undefined): void => {
    if (!step) return;
    // A step that changes no count adds no column to the chart.
    if (sameValue(step.sets, steps.at(-1)?.sets)) steps.pop();
    steps.push(step);
  };
  walk((cluster.sim.now - start) / SECOND, (past) => note(stepOf(past, order)));
  const step = stepOf(cluster, order);
  note(step);
  const deployment = cluster.store.get('Deployment', DEPLOYMENT, 'default');
  if (!step || !deployment) return { steps: [] };

  const future = cluster.fork();
  const hasMoved = (): boolean => !sameValue(stepOf(future, order), step);
  future.sim.runUntil(hasMoved, HORIZON);
  return {
    now: { ...step, template: templateOf(deployment.spec.template), strategy: deployment.spec.strategy },
    steps: steps.slice(-MAX_STEPS),
    untilNext: hasMoved() ? (future.sim.now + MARGIN - cluster.sim.now) / SECOND : undefined,
  };
}
