import type { Deployment, KubeObject, Labels } from '../../../api/types/index.ts';
import { NOT_INHERITED } from '../../../controllers/deployment/revisions.ts';
import { defineCommand } from '../../command.ts';
import { DRY_RUN_FLAG, OUTPUT_FLAGS } from '../../common-flags.ts';
import { flatten, render } from '../../describe/lines.ts';
import { describePodTemplate } from '../../describe/pod.ts';
import { KubectlError } from '../../errors.ts';
import { dryRunOf, resultPrinter } from '../../output.ts';
import { escapeTerminal } from '../../printers/tabwriter.ts';
import {
  CHANGE_CAUSE_ANNOTATION,
  isCurrentTemplate,
  isRolledOut,
  type Revision,
  type RolledOut,
  revisionsOf,
  withoutTemplateHash,
} from '../../revisions.ts';
import { saveObject, visitEach, withAnnotation } from '../../updating.ts';
import { groupKind, ROLLOUT_FLAGS, ROLLOUT_USAGE, rolloutTargets } from './targets.ts';

function changeCause({ record }: Revision): string | undefined {
  return record.metadata.annotations?.[CHANGE_CAUSE_ANNOTATION];
}

/** kubectl prints a template's tabs as they are, without lining up columns. */
function templateText({ template }: Pick<Revision, 'template'>): string {
  return escapeTerminal(`${flatten(describePodTemplate(template)).join('\n')}\n`);
}

function historyText(revisions: Revision[], chosen: Revision | undefined): string {
  if (revisions.length === 0) return '\nNo rollout history found.';
  if (!chosen) {
    const rows = revisions.map((revision) => `${revision.number}\t${changeCause(revision) || '<none>'}`);
    return `\n${render(['REVISION\tCHANGE-CAUSE', rows])}`;
  }
  const cause = chosen.record.kind === 'ReplicaSet' && changeCause(chosen);
  const template = cause ? withAnnotation(chosen.template, CHANGE_CAUSE_ANNOTATION, cause) : chosen.template;
  return `with revision #${chosen.number}\n${templateText({ template })}`;
}

export const history = defineCommand({
  name: 'history',
  summary: 'List the revisions of a template, or show one.',
  usage: ROLLOUT_USAGE,
  flags: { ...ROLLOUT_FLAGS, ...OUTPUT_FLAGS, revision: { type: 'int', help: "Show this revision's pod template." } },
  async run(call) {
    const { flags, cluster } = call;
    if (flags.revision < 0) throw new KubectlError(`revision must be a positive integer: ${flags.revision}`);
    const print = await resultPrinter(call);
    visitEach(call, (await rolloutTargets(call)).objects, (object) => {
      if (!isRolledOut(object))
        throw new KubectlError(`no history viewer has been implemented for "${groupKind(object)}"`);
      const revisions = revisionsOf(cluster.store, object);
      const chosen = revisions.find(({ number }) => number === flags.revision);
      if (flags.revision > 0 && !chosen) throw new KubectlError('unable to find the specified revision');
      if (!flags.output) return print(object, historyText(revisions, chosen));
      for (const { record, template } of chosen ? [chosen] : revisions) {
        print(
          record.kind === 'ReplicaSet' ? record : ({ ...object, spec: { ...object.spec, template } } as KubeObject),
          '',
        );
      }
    });
  },
});

/** Revision 0 means the one before the latest. */
function findRevision(object: RolledOut, revisions: Revision[], wanted: number): Revision {
  const revision = wanted === 0 ? revisions.at(-2) : revisions.find(({ number }) => number === wanted);
  if (revision) return revision;
  if (wanted !== 0) throw new KubectlError(`unable to find specified revision ${wanted} in history`);
  throw new KubectlError(
    object.kind === 'Deployment'
      ? `no rollout history found for deployment "${object.metadata.name}"`
      : 'no last revision to roll back to',
  );
}

function restoredAnnotations({ metadata }: Deployment, { record }: Revision): Labels {
  return Object.fromEntries([
    ...Object.entries(metadata.annotations ?? {}).filter(([key]) => NOT_INHERITED.has(key)),
    ...Object.entries(record.metadata.annotations ?? {}).filter(([key]) => !NOT_INHERITED.has(key)),
  ]);
}

function rolledBack(object: RolledOut, revision: Revision): KubeObject {
  if (object.kind !== 'Deployment')
    return { ...object, spec: { ...object.spec, template: revision.template } } as KubeObject;
  return {
    ...object,
    metadata: { ...object.metadata, annotations: restoredAnnotations(object, revision) },
    spec: { ...object.spec, template: withoutTemplateHash(revision.template) },
  };
}

export const undo = defineCommand({
  name: 'undo',
  summary: 'Go back to an earlier revision of a template.',
  usage: ROLLOUT_USAGE,
  flags: {
    ...ROLLOUT_FLAGS,
    ...OUTPUT_FLAGS,
    ...DRY_RUN_FLAG,
    'to-revision': { type: 'int', help: 'The revision to go back to, if not the previous one.' },
  },
  async run(call) {
    const wanted = call.flags['to-revision'];
    const print = await resultPrinter(call);
    visitEach(call, (await rolloutTargets(call)).objects, (object) => {
      if (!isRolledOut(object)) throw new KubectlError(`no rollbacker has been implemented for "${groupKind(object)}"`);
      const revision = findRevision(object, revisionsOf(call.cluster.store, object), wanted);
      if (dryRunOf(call) === 'client') {
        return print(object, `${object.kind === 'Deployment' ? '' : 'will roll back to '}${templateText(revision)}`);
      }
      if (object.kind === 'Deployment' && object.spec.paused) {
        throw new KubectlError(
          "you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again",
        );
      }
      if (isCurrentTemplate(object, revision.template)) {
        return print(object, `skipped rollback (current template already matches revision ${wanted})`);
      }
      saveObject(call, rolledBack(object, revision));
      print(object, 'rolled back');
    });
  },
});
