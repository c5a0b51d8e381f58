import { findCondition } from '../../../api/conditions.ts';
import type { DaemonSet, Deployment, KubeObject, StatefulSet } from '../../../api/types/index.ts';
import { REVISION_ANNOTATION } from '../../../api/well-known.ts';
import { defineCommand, type Invocation } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import type { Flags } from '../../flags.ts';
import { typedName } from '../../kinds.ts';
import { isRolledOut, type RolledOut } from '../../revisions.ts';
import { latest } from '../../updating.ts';
import { Deadline, TIMED_OUT } from '../../waiting.ts';
import { groupKind, ROLLOUT_FLAGS, ROLLOUT_USAGE, rolloutTargets } from './targets.ts';

const FLAGS = {
  ...ROLLOUT_FLAGS,
  watch: { type: 'boolean', short: 'w', default: true, help: 'Wait until the rollout is done.' },
  revision: { type: 'int', help: 'Fail unless this is the revision that is rolling out.' },
  timeout: { type: 'duration', help: 'How long to wait.' },
} as const satisfies Flags;

interface Progress {
  readonly message: string;
  readonly isDone: boolean;
}

const waiting = (message: string): Progress => ({ message: `${message}...`, isDone: false });
const done = (message: string): Progress => ({ message, isDone: true });

function isObserved({ metadata, status }: RolledOut): boolean {
  return (metadata.generation ?? 0) <= (status.observedGeneration ?? 0);
}

function deploymentProgress(deployment: Deployment, revision: number): Progress {
  const { metadata, spec } = deployment;
  const { replicas = 0, updatedReplicas: updated = 0, availableReplicas: available = 0 } = deployment.status;
  const subject = `deployment "${metadata.name}"`;
  const running = Number(metadata.annotations?.[REVISION_ANNOTATION] ?? 0);
  if (revision > 0 && revision !== running) {
    throw new KubectlError(`desired revision (${revision}) is different from the running revision (${running})`);
  }
  if (!isObserved(deployment)) return waiting('Waiting for deployment spec update to be observed');
  if (findCondition(deployment, 'Progressing')?.reason === 'ProgressDeadlineExceeded') {
    throw new KubectlError(`${subject} exceeded its progress deadline`);
  }
  const unfinished = (detail: string): Progress => waiting(`Waiting for ${subject} rollout to finish: ${detail}`);
  if (updated < spec.replicas) return unfinished(`${updated} out of ${spec.replicas} new replicas have been updated`);
  if (replicas > updated) return unfinished(`${replicas - updated} old replicas are pending termination`);
  if (available < updated) return unfinished(`${available} of ${updated} updated replicas are available`);
  return done(`${subject} successfully rolled out`);
}

function daemonSetProgress(set: DaemonSet): Progress {
  const {
    desiredNumberScheduled: desired,
    updatedNumberScheduled: updated = 0,
    numberAvailable: available = 0,
  } = set.status;
  const subject = `daemon set "${set.metadata.name}"`;
  if (!isObserved(set)) return waiting('Waiting for daemon set spec update to be observed');
  const unfinished = (detail: string): Progress => waiting(`Waiting for ${subject} rollout to finish: ${detail}`);
  if (updated < desired) return unfinished(`${updated} out of ${desired} new pods have been updated`);
  if (available < desired) return unfinished(`${available} of ${desired} updated pods are available`);
  return done(`${subject} successfully rolled out`);
}

function statefulSetProgress(set: StatefulSet): Progress {
  const { replicas, updateStrategy } = set.spec;
  const {
    readyReplicas = 0,
    updatedReplicas: updated = 0,
    currentReplicas = 0,
    currentRevision,
    updateRevision,
  } = set.status;
  if (!isObserved(set)) return waiting('Waiting for statefulset spec update to be observed');
  if (readyReplicas < replicas) return waiting(`Waiting for ${replicas - readyReplicas} pods to be ready`);
  if (updateStrategy.rollingUpdate) {
    const wanted = replicas - (updateStrategy.rollingUpdate.partition ?? 0);
    if (updated >= wanted) return done(`partitioned roll out complete: ${updated} new pods have been updated...`);
    return waiting(
      `Waiting for partitioned roll out to finish: ${updated} out of ${wanted} new pods have been updated`,
    );
  }
  if (updateRevision !== currentRevision) {
    return waiting(`waiting for statefulset rolling update to complete ${updated} pods at revision ${updateRevision}`);
  }
  return done(`statefulset rolling update complete ${currentReplicas} pods at revision ${currentRevision}...`);
}

function progressOf(object: KubeObject | undefined, revision: number): Progress {
  if (!object) throw new KubectlError('object has been deleted');
  if (!isRolledOut(object)) throw new KubectlError(`no status viewer has been implemented for ${groupKind(object)}`);
  if (object.kind === 'Deployment') return deploymentProgress(object, revision);
  if (object.spec.updateStrategy.type !== 'RollingUpdate') {
    throw new KubectlError('rollout status is only available for RollingUpdate strategy type');
  }
  return object.kind === 'DaemonSet' ? daemonSetProgress(object) : statefulSetProgress(object);
}

/** Prints a line for every write to the object, as kubectl does, so a line can repeat. */
async function follow(call: Invocation<typeof FLAGS>, object: KubeObject): Promise<void> {
  const { cluster, host, flags } = call;
  const deadline = new Deadline(call, flags.timeout);
  const versions = [latest(cluster, object)];
  const stop = cluster.store.watch(object.kind, (change) => {
    if (change.object.metadata.uid === object.metadata.uid) versions.push(change.after);
  });
  try {
    do {
      for (const version of versions.splice(0)) {
        const { message, isDone } = progressOf(version, flags.revision);
        host.out(`${message}\n`);
        if (isDone || !flags.watch) return;
      }
    } while (
      await deadline.until(
        () => versions.length > 0,
        () => `${typedName(object)} to roll out`,
      )
    );
    throw new KubectlError(TIMED_OUT);
  } finally {
    stop();
  }
}

export const status = defineCommand({
  name: 'status',
  summary: 'Follow a rollout until it is done.',
  usage: ROLLOUT_USAGE,
  flags: FLAGS,
  async run(call) {
    const { revision } = call.flags;
    if (revision < 0) throw new KubectlError(`revision must be a positive integer: ${revision}`);
    const { objects, targets } = await rolloutTargets(call);
    if (objects.length === 0 && targets.every(({ name }) => name === undefined)) {
      call.host.err(`No resources found in ${call.namespace} namespace.\n`);
    }
    for (const object of objects) await follow(call, object).catch(call.fail);
  },
});
