import { humanDuration } from '../../api/duration.ts';
import { parseTime } from '../../api/time.ts';
import type {
  Condition,
  DaemonSet,
  Deployment,
  Job,
  KubeObject,
  PodPhase,
  ReplicaSet,
  StatefulSet,
} from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { controlledObjects, isCurrentTemplate } from '../revisions.ts';
import {
  controlledBy,
  identity,
  inlineLabels,
  type Lines,
  labelsAndAnnotations,
  longTime,
  optional,
  section,
  sectionOrNone,
  selectorText,
  sortedBy,
  table,
} from './lines.ts';
import { describePodTemplate } from './pod.ts';

function podsStatus(owner: KubeObject, { store }: Cluster): string {
  const pods = controlledObjects(store, owner, 'Pod');
  const count = (phase: PodPhase): number => pods.filter(({ status }) => status.phase === phase).length;
  return `Pods Status:\t${count('Running')} Running / ${count('Pending')} Waiting / ${count('Succeeded')} Succeeded / ${count('Failed')} Failed`;
}

function describeConditions(conditions: Condition[] = []): Lines {
  const rows = conditions.map(({ type, status, reason = '' }) => `${type} \t${status}\t${reason}`);
  return rows.length > 0 && section('Conditions', table('Type\tStatus\tReason', rows));
}

export function describeReplicaSet(set: ReplicaSet, cluster: Cluster): Lines {
  return [
    identity(set),
    `Selector:\t${selectorText(set.spec.selector)}`,
    labelsAndAnnotations(set),
    controlledBy(set),
    `Replicas:\t${set.status.replicas ?? 0} current / ${set.spec.replicas} desired`,
    podsStatus(set, cluster),
    describePodTemplate(set.spec.template),
    describeConditions(set.status.conditions),
  ];
}

function listReplicaSets(sets: ReplicaSet[]): string {
  const entries = sets.map(
    ({ metadata, spec, status }) => `${metadata.name} (${status.replicas ?? 0}/${spec.replicas} replicas created)`,
  );
  return entries.join(', ') || '<none>';
}

export function describeDeployment(deployment: Deployment, { store }: Cluster): Lines {
  const { metadata, spec, status } = deployment;
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0, unavailableReplicas = 0 } = status;
  const rolling = spec.strategy.rollingUpdate;
  const sets = sortedBy(controlledObjects(store, deployment, 'ReplicaSet'), (set) => set.metadata.creationTimestamp);
  const current = sets.find((set) => isCurrentTemplate(deployment, set.spec.template));
  return [
    identity(deployment),
    `CreationTimestamp:\t${longTime(metadata.creationTimestamp)}`,
    labelsAndAnnotations(deployment),
    `Selector:\t${selectorText(spec.selector)}`,
    `Replicas:\t${spec.replicas} desired | ${updatedReplicas} updated | ${replicas} total | ${availableReplicas} available | ${unavailableReplicas} unavailable`,
    `StrategyType:\t${spec.strategy.type}`,
    `MinReadySeconds:\t${spec.minReadySeconds ?? 0}`,
    rolling && `RollingUpdateStrategy:\t${rolling.maxUnavailable} max unavailable, ${rolling.maxSurge} max surge`,
    describePodTemplate(spec.template),
    describeConditions(status.conditions),
    sets.length > 0 && [
      `OldReplicaSets:\t${listReplicaSets(sets.filter((set) => set !== current))}`,
      `NewReplicaSet:\t${listReplicaSets(current ? [current] : [])}`,
    ],
  ];
}

export function describeDaemonSet(set: DaemonSet, cluster: Cluster): Lines {
  const { spec, status } = set;
  return [
    identity(set),
    `Selector:\t${selectorText(spec.selector)}`,
    `Node-Selector:\t${inlineLabels(spec.template.spec.nodeSelector)}`,
    labelsAndAnnotations(set),
    `Desired Number of Nodes Scheduled: ${status.desiredNumberScheduled}`,
    `Current Number of Nodes Scheduled: ${status.currentNumberScheduled}`,
    `Number of Nodes Scheduled with Up-to-date Pods: ${status.updatedNumberScheduled ?? 0}`,
    `Number of Nodes Scheduled with Available Pods: ${status.numberAvailable ?? 0}`,
    `Number of Nodes Misscheduled: ${status.numberMisscheduled}`,
    podsStatus(set, cluster),
    describePodTemplate(spec.template),
  ];
}

export function describeStatefulSet(set: StatefulSet, cluster: Cluster): Lines {
  const { metadata, spec, status } = set;
  return [
    identity(set),
    `CreationTimestamp:\t${longTime(metadata.creationTimestamp)}`,
    `Selector:\t${selectorText(spec.selector)}`,
    labelsAndAnnotations(set),
    `Replicas:\t${spec.replicas} desired | ${status.replicas ?? 0} total`,
    `Update Strategy:\t${spec.updateStrategy.type}`,
    optional('  Partition', spec.updateStrategy.rollingUpdate?.partition),
    podsStatus(set, cluster),
    describePodTemplate(spec.template),
    sectionOrNone(
      'Volume Claims',
      spec.volumeClaimTemplates?.map((claim) => `Name:\t${claim.metadata?.name} (its details are not simulated)`),
    ),
  ];
}

export function describeJob(job: Job): Lines {
  const { spec } = job;
  const { startTime, completionTime, active = 0, ready, succeeded = 0, failed = 0 } = job.status;
  return [
    identity(job),
    `Selector:\t${selectorText(spec.selector)}`,
    labelsAndAnnotations(job),
    controlledBy(job),
    optional('Parallelism', spec.parallelism),
    `Completions:\t${spec.completions ?? '<unset>'}`,
    optional('Completion Mode', spec.completionMode),
    optional('Suspend', spec.suspend),
    optional('Backoff Limit', spec.backoffLimit),
    optional('TTL Seconds After Finished', spec.ttlSecondsAfterFinished),
    optional('Start Time', startTime && longTime(startTime)),
    optional('Completed At', completionTime && longTime(completionTime)),
    optional(
      'Duration',
      startTime && completionTime && humanDuration(parseTime(completionTime) - parseTime(startTime)),
    ),
    spec.activeDeadlineSeconds !== undefined && `Active Deadline Seconds:\t${spec.activeDeadlineSeconds}s`,
    `Pods Statuses:\t${active} Active${ready === undefined ? '' : ` (${ready} Ready)`} / ${succeeded} Succeeded / ${failed} Failed`,
    spec.completionMode === 'Indexed' && `Completed Indexes:\t${job.status.completedIndexes ?? '<none>'}`,
    describePodTemplate(spec.template),
  ];
}
