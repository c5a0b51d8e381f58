import { isConditionTrue } from '../../../api/conditions.ts';
import { humanDuration } from '../../../api/duration.ts';
import { controllerOf } from '../../../api/objects.ts';
import { formatSelector } from '../../../api/selector-syntax.ts';
import { parseTime } from '../../../api/time.ts';
import type {
  ControllerRevision,
  DaemonSet,
  Deployment,
  Job,
  ReplicaSet,
  StatefulSet,
} from '../../../api/types/index.ts';
import { groupOf } from '../../kinds.ts';
import { AGE, type Column, column, formatLabels, NAME, NONE, wide } from './column.ts';

type Workload = DaemonSet | Deployment | Job | ReplicaSet | StatefulSet;

const TEMPLATE: Column<Workload>[] = [
  wide('CONTAINERS', ({ spec }) => spec.template.spec.containers.map(({ name }) => name).join(',')),
  wide('IMAGES', ({ spec }) => spec.template.spec.containers.map(({ image }) => image).join(',')),
];
const SELECTOR = wide<Workload>('SELECTOR', ({ spec }) => formatSelector(spec.selector) || NONE);
const READY = column<Deployment | StatefulSet>(
  'READY',
  ({ spec, status }) => `${status.readyReplicas ?? 0}/${spec.replicas}`,
);

export const DEPLOYMENT_COLUMNS: Column<Deployment>[] = [
  NAME,
  READY,
  column('UP-TO-DATE', ({ status }) => status.updatedReplicas ?? 0),
  column('AVAILABLE', ({ status }) => status.availableReplicas ?? 0),
  AGE,
  ...TEMPLATE,
  SELECTOR,
];

export const REPLICA_SET_COLUMNS: Column<ReplicaSet>[] = [
  NAME,
  column('DESIRED', ({ spec }) => spec.replicas),
  column('CURRENT', ({ status }) => status.replicas ?? 0),
  column('READY', ({ status }) => status.readyReplicas ?? 0),
  AGE,
  ...TEMPLATE,
  SELECTOR,
];

export const DAEMON_SET_COLUMNS: Column<DaemonSet>[] = [
  NAME,
  column('DESIRED', ({ status }) => status.desiredNumberScheduled),
  column('CURRENT', ({ status }) => status.currentNumberScheduled),
  column('READY', ({ status }) => status.numberReady),
  column('UP-TO-DATE', ({ status }) => status.updatedNumberScheduled ?? 0),
  column('AVAILABLE', ({ status }) => status.numberAvailable ?? 0),
  column('NODE SELECTOR', ({ spec }) => formatLabels(spec.template.spec.nodeSelector)),
  AGE,
  ...TEMPLATE,
  SELECTOR,
];

export const STATEFUL_SET_COLUMNS: Column<StatefulSet>[] = [NAME, READY, AGE, ...TEMPLATE];

function jobStatus(job: Job): string {
  const firstTrue = (...types: string[]): string | undefined => types.find((type) => isConditionTrue(job, type));
  const ongoing = job.metadata.deletionTimestamp
    ? 'Terminating'
    : firstTrue('Suspended', 'FailureTarget', 'SuccessCriteriaMet');
  return firstTrue('Complete', 'Failed') ?? ongoing ?? 'Running';
}

export const JOB_COLUMNS: Column<Job>[] = [
  NAME,
  column('STATUS', jobStatus),
  column('COMPLETIONS', ({ spec: { completions, parallelism }, status }) => {
    const wanted = completions ?? (parallelism > 1 ? `1 of ${parallelism}` : 1);
    return `${status.succeeded ?? 0}/${wanted}`;
  }),
  column('DURATION', ({ status: { startTime, completionTime } }, now) =>
    startTime ? humanDuration((completionTime ? parseTime(completionTime) : now) - parseTime(startTime)) : '',
  ),
  AGE,
  ...TEMPLATE,
  SELECTOR,
];

export const CONTROLLER_REVISION_COLUMNS: Column<ControllerRevision>[] = [
  NAME,
  column('CONTROLLER', (revision) => {
    const owner = controllerOf(revision);
    return owner
      ? `${[owner.kind.toLowerCase(), groupOf(owner.apiVersion)].filter(Boolean).join('.')}/${owner.name}`
      : NONE;
  }),
  column('REVISION', ({ revision }) => revision),
  AGE,
];
