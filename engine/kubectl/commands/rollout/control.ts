import { formatTime } from '../../../api/time.ts';
import type { KubeObject } from '../../../api/types/index.ts';
import { type Command, defineCommand } from '../../command.ts';
import { OUTPUT_FLAGS } from '../../common-flags.ts';
import { KubectlError } from '../../errors.ts';
import { qualifiedResource } from '../../kinds.ts';
import { resultPrinter } from '../../output.ts';
import { isRolledOut } from '../../revisions.ts';
import { saveObject, visitEach, withAnnotation } from '../../updating.ts';
import { ROLLOUT_FLAGS, ROLLOUT_USAGE, rolloutTargets } from './targets.ts';

const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

function refuse({ kind, metadata }: KubeObject, reason: string): never {
  throw new KubectlError(`error: ${qualifiedResource(kind)} "${metadata.name}" ${reason}`);
}

function control(
  name: string,
  operation: string,
  summary: string,
  change: (object: KubeObject, now: number) => KubeObject,
): Command {
  return defineCommand({
    name,
    summary,
    usage: ROLLOUT_USAGE,
    flags: { ...ROLLOUT_FLAGS, ...OUTPUT_FLAGS },
    async run(call) {
      const print = await resultPrinter(call);
      const { objects, targets } = await rolloutTargets(call);
      if (name === 'restart' && objects.length === 0 && targets.every((target) => target.name === undefined)) {
        call.host.err(`No resources found in ${call.namespace} namespace.\n`);
      }
      visitEach(call, objects, (object) => print(saveObject(call, change(object, call.cluster.sim.now)), operation));
    },
  });
}

export const pause = control(
  'pause',
  'paused',
  "Keep changes to a Deployment's template from rolling out.",
  (object) => {
    if (object.kind !== 'Deployment') refuse(object, 'pausing is not supported');
    if (object.spec.paused) refuse(object, 'is already paused');
    return { ...object, spec: { ...object.spec, paused: true } };
  },
);

export const resume = control('resume', 'resumed', 'Let a paused Deployment roll out again.', (object) => {
  if (object.kind !== 'Deployment') refuse(object, 'resuming is not supported');
  if (!object.spec.paused) refuse(object, 'is not paused');
  return { ...object, spec: { ...object.spec, paused: undefined } };
});

export const restart = control('restart', 'restarted', 'Replace every pod, by a rollout.', (object, now) => {
  if (!isRolledOut(object)) refuse(object, 'restarting is not supported');
  if (object.kind === 'Deployment' && object.spec.paused) {
    refuse(object, "can't restart paused deployment (run rollout resume first)");
  }
  if (object.spec.template.metadata.annotations?.[RESTARTED_AT] === formatTime(now)) {
    throw new KubectlError(
      `failed to create patch for ${object.metadata.name}: if restart has already been triggered within the past second, please wait before attempting to trigger another`,
    );
  }
  const template = withAnnotation(object.spec.template, RESTARTED_AT, formatTime(now));
  return { ...object, spec: { ...object.spec, template } } as KubeObject;
});
