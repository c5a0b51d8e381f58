import type { Condition, IntOrString, LabelSelector, Resource, Time } from './meta.ts';
import type { PodTemplateSpec } from './pod.ts';

interface WorkloadSpec {
  selector: LabelSelector;
  template: PodTemplateSpec;
  minReadySeconds?: number;
}

interface WorkloadStatus {
  observedGeneration?: number;
  conditions?: Condition[];
}

interface ReplicaCounts {
  replicas?: number;
  readyReplicas?: number;
  availableReplicas?: number;
}

export interface RollingUpdate {
  maxSurge: IntOrString;
  maxUnavailable: IntOrString;
}

export interface ReplicaSet extends Resource<'ReplicaSet'> {
  spec: WorkloadSpec & { replicas: number };
  status: WorkloadStatus & ReplicaCounts & { fullyLabeledReplicas?: number };
}

export interface Deployment extends Resource<'Deployment'> {
  spec: WorkloadSpec & {
    replicas: number;
    strategy: { type: 'RollingUpdate' | 'Recreate'; rollingUpdate?: RollingUpdate };
    revisionHistoryLimit: number;
    progressDeadlineSeconds: number;
    paused?: boolean;
  };
  status: WorkloadStatus &
    ReplicaCounts & { updatedReplicas?: number; unavailableReplicas?: number; collisionCount?: number };
}

export interface DaemonSet extends Resource<'DaemonSet'> {
  spec: WorkloadSpec & {
    updateStrategy: { type: 'RollingUpdate' | 'OnDelete'; rollingUpdate?: RollingUpdate };
    revisionHistoryLimit: number;
  };
  status: WorkloadStatus & {
    currentNumberScheduled: number;
    desiredNumberScheduled: number;
    numberMisscheduled: number;
    numberReady: number;
    updatedNumberScheduled?: number;
    numberAvailable?: number;
    numberUnavailable?: number;
  };
}

export interface ControllerRevision extends Resource<'ControllerRevision'> {
  revision: number;
  data: { spec: { template: PodTemplateSpec & { $patch?: 'replace' } } };
}

export interface StatefulSet extends Resource<'StatefulSet'> {
  spec: WorkloadSpec & {
    replicas: number;
    serviceName?: string;
    podManagementPolicy: 'OrderedReady' | 'Parallel';
    updateStrategy: { type: 'RollingUpdate' | 'OnDelete'; rollingUpdate?: { partition?: number } };
    revisionHistoryLimit: number;
    ordinals?: { start?: number };
    volumeClaimTemplates?: { metadata?: { name?: string } }[];
  };
  status: WorkloadStatus &
    ReplicaCounts & {
      currentReplicas?: number;
      updatedReplicas?: number;
      currentRevision?: string;
      updateRevision?: string;
      collisionCount?: number;
    };
}

export interface Job extends Resource<'Job'> {
  spec: WorkloadSpec & {
    parallelism: number;
    completions?: number;
    completionMode?: 'NonIndexed' | 'Indexed';
    backoffLimit: number;
    activeDeadlineSeconds?: number;
    ttlSecondsAfterFinished?: number;
    manualSelector?: boolean;
    podReplacementPolicy?: string;
    suspend?: boolean;
    managedBy?: string;
  };
  status: WorkloadStatus & {
    active?: number;
    ready?: number;
    terminating?: number;
    succeeded?: number;
    failed?: number;
    startTime?: Time;
    completionTime?: Time;
    completedIndexes?: string;
    uncountedTerminatedPods?: { succeeded?: string[]; failed?: string[] };
  };
}
