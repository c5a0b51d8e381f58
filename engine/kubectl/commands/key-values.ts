// What `label` and `annotate` share: both edit one map in an object's metadata.
import type { KubeObject, Labels } from '../../api/types/index.ts';
import type { Invocation } from '../command.ts';
import {
  ALL_FLAG,
  ALL_NAMESPACES_FLAG,
  DRY_RUN_FLAG,
  FIELD_SELECTOR_FLAG,
  FILE_FLAGS,
  OUTPUT_FLAGS,
  SELECTOR_FLAG,
} from '../common-flags.ts';
import { pairs } from '../describe/lines.ts';
import { KubectlError } from '../errors.ts';
import type { Flags } from '../flags.ts';
import { groupOf } from '../kinds.ts';
import { LOCAL_FLAG, localObjects } from '../local.ts';
import { resultPrinter } from '../output.ts';
import { selectObjects } from '../resources.ts';
import { refuseAllWithSelector, requireResources, saveObject, visitEach } from '../updating.ts';
import { changeRecorder, RECORD_FLAG } from './record.ts';

export const KEY_VALUE_FLAGS = {
  ...FILE_FLAGS,
  ...SELECTOR_FLAG,
  ...FIELD_SELECTOR_FLAG,
  ...ALL_FLAG,
  ...ALL_NAMESPACES_FLAG,
  ...OUTPUT_FLAGS,
  ...DRY_RUN_FLAG,
  ...LOCAL_FLAG,
  ...RECORD_FLAG,
  overwrite: { type: 'boolean', help: 'Allow a key that has a value to take another.' },
  list: { type: 'boolean', help: 'Print the keys and values, and change nothing.' },
  'resource-version': { type: 'string', help: 'Fail unless the object is at this version.' },
} as const satisfies Flags;

interface MapEdit {
  readonly noun: 'label' | 'annotation';
  readonly resources: readonly string[];
  readonly set: ReadonlyMap<string, string>;
  readonly remove: readonly string[];
  /** Sees each object's map before the change, and throws to refuse it. */
  check(before: Labels): void;
  operation(before: KubeObject, after: KubeObject): string;
}

function requireOnlyFiles({ noun, resources }: MapEdit, filenames: readonly string[]): void {
  const name = noun === 'label' ? 'pod' : 'rsrc';
  const example = `-f ${name}.yaml or --filename=${name}.json`;
  if (resources.length > 0) throw new KubectlError(`can only use local files by ${example} when --local=true is set`);
  if (filenames.length === 0) throw new KubectlError(`one or more files must be specified as ${example}`);
}

export async function editMap(call: Invocation<typeof KEY_VALUE_FLAGS>, edit: MapEdit): Promise<void> {
  const { flags, host } = call;
  const { noun, resources, set, remove } = edit;
  const field = `${noun}s` as const;
  const record = changeRecorder(call);
  if (flags.list && flags.output) throw new KubectlError('--list and --output may not be specified together');
  refuseAllWithSelector(flags);
  if (flags.local) requireOnlyFiles(edit, flags.filename);
  else requireResources(resources, flags);
  if (set.size + remove.length === 0 && !flags.list) throw new KubectlError(`at least one ${noun} update is required`);

  const print = await resultPrinter(call);
  const { objects, targets } = flags.local
    ? { objects: await localObjects(call) }
    : await selectObjects(call, { args: resources });
  const isSingle = targets ? targets.length === 1 && targets[0]?.name !== undefined : objects.length === 1;
  if (flags['resource-version'] && !isSingle) {
    throw new KubectlError('--resource-version may only be used with a single resource');
  }

  function list({ kind, apiVersion, metadata }: KubeObject, map: Labels): void {
    if (!isSingle) host.out(`Listing ${field} for ${kind}.${groupOf(apiVersion)}/${metadata.name}:\n`);
    for (const pair of pairs(map)) host.out(`${isSingle ? '' : ' '}${pair}\n`);
  }

  function change(object: KubeObject): void {
    const before = object.metadata[field] ?? {};
    edit.check(before);
    const entries = [...Object.entries(before), ...set].filter(([key]) => !remove.includes(key));
    const after = Object.fromEntries(entries);
    const resourceVersion = flags['resource-version'] || object.metadata.resourceVersion;
    const metadata = { ...object.metadata, resourceVersion, [field]: entries.length > 0 ? after : undefined };
    const changed = record({ ...object, metadata });
    if (flags.list) list(object, after);
    else print(flags.local ? changed : saveObject(call, changed), edit.operation(object, changed));
  }
  if (flags.local) objects.forEach(change);
  else visitEach(call, objects, change);
}
