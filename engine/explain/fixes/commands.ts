// Turns edits into kubectl commands.
import { formatTaint } from '../../api/taints.ts';
import type { Pod } from '../../api/types/index.ts';
import type { Change, ClusterEdits, Edit, OneOf, Target } from '../types.ts';
import { type Operation, patchBetween, pointer } from './json-patch.ts';
import type { Workload } from './owner.ts';
import type { Pipeline } from './script.ts';
import { editedSpec, isSpecEdit, specAsWritten } from './spec-edits.ts';

export interface Proposal {
  readonly change: Change;
  readonly script: readonly Pipeline[];
}

function clusterCommand(edit: OneOf<ClusterEdits>): string[] {
  switch (edit.kind) {
    case 'uncordon':
      return ['uncordon', edit.node];
    case 'untaint':
      return ['taint', 'node', edit.node, `${formatTaint(edit.taint)}-`];
    case 'label':
      return ['label', 'node', edit.node, `${edit.key}=${edit.value}`, '--overwrite'];
    case 'unlabel':
      return ['label', 'node', edit.node, `${edit.key}-`];
    case 'deletePod': {
      const [namespace = '', name = ''] = edit.pod.split('/');
      return ['delete', 'pod', name, '-n', namespace];
    }
  }
}

function patching({ kind, name, namespace }: Target, operations: readonly Operation[]): string[] {
  return ['patch', kind.toLowerCase(), name, '-n', namespace, '--type=json', '-p', JSON.stringify(operations)];
}

/** From the live object, so that nothing else in it is lost. If the patch fails, nothing is deleted. */
function recreating(target: Target, operations: readonly Operation[]): Pipeline {
  return [
    [...patching(target, operations), '--dry-run=client', '-o', 'json'],
    ['replace', '--force', '-f', '-'],
  ];
}

/** A Job's generated selector holds its uid, which the new Job will not have. */
function withoutJobUid({ spec }: Workload & { kind: 'Job' }): Operation[] {
  if (spec.manualSelector) return [];
  const labels = Object.keys(spec.template.metadata?.labels ?? {}).filter((key) =>
    /^(batch\.kubernetes\.io\/)?controller-uid$/.test(key),
  );
  const paths = ['/spec/selector', ...labels.map((key) => pointer('/spec/template/metadata/labels', key))];
  return paths.map((path) => ({ op: 'remove', path }));
}

/** What makes the controller replace the Pending pod, where a new template alone does not. */
function followUp(workload: Workload, { metadata: { name, namespace = '' } }: Pod): string[] | undefined {
  if (workload.kind === 'Deployment')
    return workload.spec.paused
      ? ['rollout', 'resume', 'deployment', workload.metadata.name, '-n', namespace]
      : undefined;
  if (workload.kind === 'DaemonSet' && workload.spec.updateStrategy.type !== 'OnDelete') return undefined;
  return ['delete', 'pod', name, '-n', namespace, '--ignore-not-found'];
}

/** Nothing, if the edits cannot be made. The cluster changes first, so that a new pod finds it ready. */
export function propose(edits: readonly Edit[], pod: Pod, target: Target, workload?: Workload): Proposal | undefined {
  const first = edits.flatMap((edit): Pipeline[] => (isSpecEdit(edit) ? [] : [[clusterCommand(edit)]]));
  const own = edits.filter(isSpecEdit);
  if (own.length === 0) return first.length > 0 ? { change: { edits }, script: first } : undefined;

  if (workload) {
    const { spec } = workload.spec.template;
    const operations = patchBetween(spec, editedSpec(spec, own), '/spec/template/spec');
    if (workload.kind === 'Job') {
      const script = [...first, recreating(target, [...operations, ...withoutJobUid(workload)])];
      return { change: { edits, target, recreates: true }, script };
    }
    const next = followUp(workload, pod);
    const patch = operations.length > 0 ? [[patching(target, operations)]] : [];
    return { change: { edits, target }, script: [...first, ...patch, ...(next ? [[next]] : [])] };
  }

  const itself = { kind: 'Pod', name: pod.metadata.name, namespace: target.namespace };
  if (own.every(({ kind }) => kind === 'tolerate' || kind === 'ungate')) {
    const operations = patchBetween(pod.spec, editedSpec(pod.spec, own), '/spec');
    return { change: { edits, target: itself }, script: [...first, [patching(itself, operations)]] };
  }
  // A controller that is not simulated would make the old pod again.
  if (target.kind !== 'Pod') return undefined;
  const operations = patchBetween(pod.spec, editedSpec(specAsWritten(pod), own), '/spec');
  return { change: { edits, target, recreates: true }, script: [...first, recreating(target, operations)] };
}
