import { type Descriptions, SPEC_AND_STATUS, TYPE_META } from './types.ts';

const MIN_READY = 'How long a pod must have been Ready to count as available. The default is 0.';
const REPLICAS = 'How many pods to run. The default is 1.';
const HISTORY_LIMIT = 'How many old revisions to keep for rolling back. The default is 10.';
const SELECTOR = "Chooses the pods that it owns. It must match the template's labels, and cannot be changed.";

export const WORKLOADS: Descriptions = {
  Deployment: {
    ...SPEC_AND_STATUS,
    _: 'Keeps a number of like pods running, through ReplicaSets, and replaces them when its template changes.',
  },
  DeploymentSpec: {
    _: 'The pods to run, and how to replace them.',
    minReadySeconds: MIN_READY,
    paused: 'While true, a change to the template starts no rollout. Scaling still works.',
    progressDeadlineSeconds:
      'How long a rollout may stall before it is reported as failed. Nothing is rolled back. The default is 600.',
    replicas: REPLICAS,
    revisionHistoryLimit: HISTORY_LIMIT,
    selector: SELECTOR,
    template: 'The pods to make. Any change to it starts a rollout.',
  },
  DeploymentStrategy: {
    _: 'How new pods replace old ones.',
    rollingUpdate: 'The pace of a RollingUpdate.',
    type: 'RollingUpdate, the default, replaces a few at a time. Recreate ends all the old pods first.',
  },
  RollingUpdateDeployment: {
    _: 'The bounds of a rollout. They cannot both be 0.',
    maxSurge:
      'How many pods there may be beyond replicas: a number, or a percentage that is rounded up. The default is 25%.',
    maxUnavailable:
      'How far the available pods may fall below replicas: a number, or a percentage that is rounded down. The default is 25%.',
  },
  ReplicaSet: {
    ...SPEC_AND_STATUS,
    _: 'Keeps a number of like pods running. A Deployment usually manages it.',
  },
  ReplicaSetSpec: {
    _: 'The pods to run, and how many.',
    minReadySeconds: MIN_READY,
    replicas: REPLICAS,
    selector: SELECTOR,
    template: 'The pods to make. A change leaves the existing ones as they are.',
  },
  DaemonSet: {
    ...SPEC_AND_STATUS,
    _: 'Runs one pod on each eligible node.',
  },
  DaemonSetSpec: {
    _: 'The pod to run on each node. There is no number of replicas.',
    minReadySeconds: MIN_READY,
    revisionHistoryLimit: HISTORY_LIMIT,
    selector: SELECTOR,
    template:
      'The pods to make. Its nodeSelector, required node affinity and tolerations decide which nodes are eligible.',
  },
  DaemonSetUpdateStrategy: {
    _: 'How new pods replace old ones.',
    rollingUpdate: 'The pace of a RollingUpdate.',
    type: 'RollingUpdate, the default, replaces pods by itself. OnDelete waits for you to delete each.',
  },
  RollingUpdateDaemonSet: {
    _: 'The bounds of a rollout. Exactly one of them must be 0.',
    maxSurge:
      'On how many nodes a new pod may start beside the old one: a number, or a percentage that is rounded up. The default is 0.',
    maxUnavailable:
      'How many nodes may lack an available pod: a number, or a percentage that is rounded up. The default is 1.',
  },
  StatefulSet: {
    ...SPEC_AND_STATUS,
    _: 'Runs numbered pods, each of which keeps its name and storage. A pod is replaced only once the old one is gone.',
  },
  StatefulSetSpec: {
    _: 'The pods to run, and in what order.',
    minReadySeconds: MIN_READY,
    ordinals: "The number that the pods' names start from. The default is 0.",
    persistentVolumeClaimRetentionPolicy:
      'Whether claims are deleted on scaling down or with the set. By default they are kept.',
    podManagementPolicy:
      'OrderedReady, the default, starts each pod once the one before is ready, and removes them in reverse. Parallel does not wait.',
    replicas: REPLICAS,
    revisionHistoryLimit: HISTORY_LIMIT,
    selector: SELECTOR,
    serviceName: 'The headless Service that gives the pods their DNS names.',
    template: 'The pods to make.',
    volumeClaimTemplates: 'Claims to make for each pod.',
  },
  StatefulSetUpdateStrategy: {
    _: 'How new pods replace old ones.',
    rollingUpdate: 'With partition, only the pods from that number up are replaced.',
    type: 'RollingUpdate, the default, replaces pods from the highest number down. OnDelete waits for you to delete each.',
  },
  Job: {
    ...SPEC_AND_STATUS,
    _: 'Runs pods until enough of them have succeeded.',
  },
  JobSpec: {
    _: 'The work to do, and when to give up.',
    activeDeadlineSeconds: 'How long the Job may be active before its pods are stopped and it fails.',
    backoffLimit: 'How many retries are allowed before the Job fails. The default is 6.',
    backoffLimitPerIndex: 'How many retries each index of an Indexed Job is allowed.',
    completionMode:
      'NonIndexed, the default, counts any successes. Indexed needs one for each index below completions.',
    completions:
      'How many pods must succeed. If only parallelism is set, the first success is enough, once the rest have ended.',
    managedBy: 'Another controller that runs this Job, in place of the built-in one.',
    manualSelector: 'Lets you write the selector yourself.',
    maxFailedIndexes: 'How many indexes may fail before the Job does. It needs backoffLimitPerIndex.',
    parallelism: 'The most pods to run at once. The default is 1.',
    podFailurePolicy: 'Rules that ignore a failure or end the Job, by exit code or pod condition.',
    podReplacementPolicy: 'Whether a pod is replaced as soon as it is terminating, or only once it has failed.',
    selector: "Chooses the Job's pods. Leave it out, and it is generated.",
    successPolicy: 'Lets an Indexed Job succeed before all of its indexes have.',
    suspend: 'While true, no pod is made, and running ones are deleted.',
    template: 'The pods to make. Its restartPolicy must be Never or OnFailure.',
    ttlSecondsAfterFinished: 'How long after it finishes the Job is deleted, with its pods.',
  },
  ControllerRevision: {
    ...TYPE_META,
    _: 'A saved template of a DaemonSet or StatefulSet, for rolling back.',
    data: 'The saved state. It cannot be changed.',
    revision: 'Its number in the history.',
  },
};
