import { labelValueErrors, qualifiedNameErrors } from '../../api/names.ts';
import { quote } from '../../api/quote.ts';
import type { Node, Taint, TaintEffect } from '../../api/types/index.ts';
import { defineCommand, type Invocation } from '../command.ts';
import { ALL_FLAG, DRY_RUN_FLAG, OUTPUT_FLAGS, SELECTOR_FLAG } from '../common-flags.ts';
import { ExitError, KubectlError, usageError } from '../errors.ts';
import { findKind } from '../kinds.ts';
import { resultPrinter } from '../output.ts';
import { selectObjects } from '../resources.ts';
import { saveObject, splitChanges, visitEach } from '../updating.ts';

/** A taint as typed. A removal that names no effect removes the key with every effect. */
type TaintSpec = Omit<Taint, 'effect'> & { effect?: TaintEffect };

interface TaintChanges {
  readonly add: Taint[];
  readonly remove: TaintSpec[];
}

const EFFECTS: readonly TaintEffect[] = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];

function covers(spec: TaintSpec, taint: Taint): boolean {
  return spec.key === taint.key && (!spec.effect || spec.effect === taint.effect);
}

function parseTaint(call: Pick<Invocation, 'path'>, text: string): TaintSpec {
  const invalid = (...reasons: string[]): Error =>
    usageError(call, [`invalid taint spec: ${text}`, ...reasons].join(', '));
  const [pair = '', typedEffect, ...extra] = text.split(':');
  if (extra.length > 0) throw invalid();
  const effect = EFFECTS.find((each) => each === typedEffect);
  if (typedEffect !== undefined && !effect) {
    throw usageError(call, `invalid taint effect: ${typedEffect}, unsupported taint effect`);
  }
  const [key = '', value = '', ...moreValues] = effect ? pair.split('=') : [pair];
  if (moreValues.length > 0) throw invalid();
  for (const errors of [labelValueErrors(value), qualifiedNameErrors(key)]) {
    if (errors.length > 0) throw invalid(errors.join('; '));
  }
  return { key, value: value || undefined, effect };
}

function parseChanges(call: Pick<Invocation, 'path'>, texts: readonly string[]): TaintChanges {
  const changes: TaintChanges = { add: [], remove: [] };
  for (const text of texts) {
    if (text.endsWith('-')) {
      changes.remove.push(parseTaint(call, text.slice(0, -1)));
      continue;
    }
    const { key, value, effect } = parseTaint(call, text);
    if (!effect) throw usageError(call, `invalid taint spec: ${text}`);
    if (changes.add.some((taint) => covers({ key, effect }, taint))) {
      throw usageError(call, `duplicated taints with the same key and effect: {${key} ${value ?? ''} ${effect} <nil>}`);
    }
    changes.add.push({ key, value, effect });
  }
  return changes;
}

/** New taints go first, which decides the one that a FailedScheduling message names. */
function applyChanges(node: Node, { add, remove }: TaintChanges, overwrite: boolean): [Node, operation: string] {
  const old = node.spec.taints ?? [];
  const clashes = add.filter((taint) => old.some((each) => covers(taint, each))).map(({ key }) => key);
  if (clashes.length > 0 && !overwrite) {
    throw new KubectlError(
      `node ${node.metadata.name} already has ${clashes.join(',')} taint(s) with same effect(s) and --overwrite is false`,
    );
  }
  let taints = [...add, ...old.filter((each) => !add.some((taint) => covers(taint, each)))];
  const missing: Error[] = [];
  for (const spec of remove) {
    const name = spec.effect ? `${spec.key}:${spec.effect}` : spec.key;
    if (!taints.some((taint) => covers(spec, taint))) missing.push(new KubectlError(`taint ${quote(name)} not found`));
    taints = taints.filter((taint) => !covers(spec, taint));
  }
  if (missing.length > 0) throw new AggregateError(missing);
  const changed = { ...node, spec: { ...node.spec, taints: taints.length > 0 ? taints : undefined } };
  if (overwrite || (add.length > 0 && remove.length > 0)) return [changed, 'modified'];
  return [changed, add.length > 0 ? 'tainted' : 'untainted'];
}

export const taint = defineCommand({
  name: 'taint',
  summary: 'Add taints to nodes with KEY=VALUE:EFFECT, and remove them with a trailing -.',
  usage: 'node NAME KEY[=VALUE]:EFFECT...',
  flags: {
    ...SELECTOR_FLAG,
    ...ALL_FLAG,
    ...OUTPUT_FLAGS,
    ...DRY_RUN_FLAG,
    overwrite: { type: 'boolean', help: 'Replace a taint that has the same key and effect.' },
  },
  async run(call) {
    const { flags } = call;
    const { resources, changes: texts } = splitChanges(call.args, 'taint', (arg) => /[=:]|-$/.test(arg));
    const [type, ...names] = resources;
    if (type === undefined) throw new KubectlError('one or more resources must be specified as <resource> <name>');
    if (texts.length === 0) throw new KubectlError('at least one taint update is required');
    const changes = parseChanges(call, texts);

    const kind = findKind(type.toLowerCase());
    if (!kind) throw new ExitError(`the server doesn't have a resource type ${quote(type.toLowerCase())}`);
    if (kind !== 'Node') {
      throw new KubectlError(`invalid resource type ${type.toLowerCase()}, only node types are supported`);
    }
    const both = changes.add
      .flatMap((added) => changes.remove.filter((spec) => covers(spec, added)))
      .map(({ key, effect = '' }) => `${key}=${effect}`)
      .join(', ');
    if (both)
      throw new KubectlError(`can not both modify and remove the following taint(s) in the same command: ${both}`);
    if (flags.all && flags.selector)
      throw new KubectlError("setting 'all' parameter with a non empty selector is prohibited");
    const byName = !flags.all && !flags.selector;
    if (byName && names.length === 0) {
      throw new KubectlError("at least one resource name must be specified since 'all' parameter is not set");
    }

    // Alone among the commands, taint does not say when it is a dry run.
    const print = await resultPrinter({ ...call, flags: { ...flags, 'dry-run': 'none' } });
    const { objects } = await selectObjects(call, { args: ['nodes', ...(byName ? names : [])] });
    visitEach(call, objects as Node[], (node) => {
      const [changed, operation] = applyChanges(node, changes, flags.overwrite);
      print(saveObject(call, changed), operation);
    });
  },
});
