import type { KubeObject } from '../../api/types/index.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import type { Change } from '../../apiserver/store.ts';
import { defineCommand, type Invocation } from '../command.ts';
import {
  ALL_NAMESPACES_FLAG,
  CHUNK_SIZE_FLAG,
  FIELD_SELECTOR_FLAG,
  FILE_FLAGS,
  OUTPUT_FLAGS,
  SELECTOR_FLAG,
} from '../common-flags.ts';
import { KubectlError, notSimulated, usageError } from '../errors.ts';
import type { Flags } from '../flags.ts';
import { formatListing, isTableFormat, kindListing, type WatchEventType } from '../printers/listing.ts';
import { present, type Selection, selectObjects, targetFilter } from '../resources.ts';
import { SUBRESOURCE_FLAG, subresourceOf } from '../subresource.ts';

const FLAGS = {
  ...OUTPUT_FLAGS,
  output: {
    ...OUTPUT_FLAGS.output,
    help: 'Print as wide, json, yaml, name, jsonpath=TEMPLATE, go-template=TEMPLATE or custom-columns=HEADER:PATH,...',
  },
  ...ALL_NAMESPACES_FLAG,
  ...CHUNK_SIZE_FLAG,
  ...SELECTOR_FLAG,
  ...FIELD_SELECTOR_FLAG,
  ...FILE_FLAGS,
  ...SUBRESOURCE_FLAG,
  'label-columns': { type: 'list', short: 'L', help: 'Add a column for each of these labels.' },
  'show-labels': { type: 'boolean', help: 'Add a column with all the labels.' },
  'show-kind': { type: 'boolean', help: 'Put the type before each name.' },
  'no-headers': { type: 'boolean', help: 'Leave out the row of headers.' },
  'sort-by': { type: 'string', help: 'Sort by a field, as in --sort-by .spec.nodeName.' },
  'ignore-not-found': { type: 'boolean', help: 'Say nothing about an object that does not exist.' },
  watch: { type: 'boolean', short: 'w', help: 'After listing, print each change until Ctrl-C.' },
  'watch-only': { type: 'boolean', help: 'Print each change, without listing first.' },
  'output-watch-events': { type: 'boolean', help: 'Mark each change as ADDED, MODIFIED or DELETED.' },
} as const satisfies Flags;

type Call = Invocation<typeof FLAGS>;

const TABLE = { apiVersion: 'meta.k8s.io/v1', kind: 'Table', metadata: { resourceVersion: '' } };

async function sorted<T>({ flags }: Call, objects: T[]): Promise<T[]> {
  return flags['sort-by'] ? (await import('../printers/sort.ts')).sortObjects(objects, flags['sort-by']) : objects;
}

/** kubectl drops a table that its path cannot sort, and gives no reason. The hint is ours. */
async function sortedTable(call: Call, objects: KubeObject[]): Promise<KubeObject[]> {
  try {
    return objects.length > 1 ? await sorted(call, objects) : objects;
  } catch (error) {
    if (!(error instanceof (await import('../jsonpath/parse.ts')).JsonPathError)) throw error;
    call.host.err(`hint: --sort-by failed, so kubectl shows no rows: ${error.message}\n`);
    return [];
  }
}

/** Also says whether every request succeeded, since an empty result is reported only then. */
async function select(call: Call, singleType = false): Promise<Selection & { complete: boolean }> {
  let complete = true;
  function fail(error: unknown): void {
    complete = false;
    call.fail(error);
  }
  const ignoreNotFound = call.flags['ignore-not-found'];
  const selection = await selectObjects({ ...call, fail }, { typeMeansAll: true, ignoreNotFound, singleType });
  const { subresource } = call.flags;
  if (subresource && selection.targets.some(({ name }) => name === undefined)) {
    throw new KubectlError('subresource cannot be used when bulk resources are specified');
  }
  if (
    selection.objects.some((object) => subresourceOf(object, subresource) === 'resize' && isTableFormat(call.flags))
  ) {
    throw notSimulated('printing the subresource "resize" without -o');
  }
  return { ...selection, complete };
}

async function printTables(call: Call): Promise<void> {
  const { host, flags } = call;
  const { objects, targets, complete } = await select(call);
  const asked = targets.some(({ name }) => name === undefined) ? targets : objects;
  const kinds = [...new Set(asked.map(({ kind }) => kind))];
  // Each list is a table of its own, so sorting never mixes kinds or reorders objects that were named.
  const lists =
    asked === targets
      ? kinds.map((kind) => objects.filter((object) => object.kind === kind))
      : objects.map((object) => [object]);
  // Given several tables, kubectl first tries to sort the tables themselves, which have none of an object's fields.
  if (lists.length > 1)
    await sorted(
      call,
      lists.map(() => TABLE),
    );
  const rows = (await Promise.all(lists.map((list) => sortedTable(call, list)))).flat();
  kindListing(call, kinds.length > 1).all(rows);
  if (rows.length > 0 || !complete || flags['ignore-not-found']) return;
  const inNamespace = !flags['all-namespaces'] && kinds.every((kind) => KINDS[kind].namespaced);
  host.err(inNamespace ? `No resources found in ${call.namespace} namespace.\n` : 'No resources found\n');
}

async function printData(call: Call): Promise<void> {
  const { objects, targets } = await select(call);
  const [{ name, source } = {}] = targets;
  // A folder or standard input gives a List, even of one object.
  const single = targets.length === 1 && name !== undefined && source === call.flags.filename[0];
  if (objects.length === 0 && (single || call.flags['ignore-not-found'])) return;
  const listing = await formatListing(call);
  if (single) listing.each(objects);
  else listing.all(await sorted(call, objects));
}

async function watch(call: Call): Promise<void> {
  const { host, cluster, flags } = call;
  if (flags['sort-by']) {
    const note = flags.watch
      ? '--watch requested, --sort-by will be ignored for watch events received'
      : '--watch-only requested, --sort-by will be ignored';
    host.err(`warning: ${note}\n`);
  }
  const listing = isTableFormat(flags) ? kindListing(call, false) : await formatListing(call);
  const { objects, targets, complete } = await select(call, true);
  const [target] = targets;
  if (!target || !complete || (target.name !== undefined && objects.length === 0)) return;
  if (targets.some(({ kind }) => kind !== target.kind))
    throw new KubectlError('you may only specify a single resource type');
  const print = (changed: KubeObject[], type: WatchEventType): void =>
    listing.each(changed, flags['output-watch-events'] ? type : undefined);
  if (!flags['watch-only'] && objects.length > 0)
    print(isTableFormat(flags) ? await sortedTable(call, objects) : objects, 'ADDED');
  if (targets.length > 1) throw new KubectlError('you may only watch a single resource or type of resource at a time');
  if (!host.clock.isLive) return;

  // The watcher runs inside a write, where a template that fails must not throw. So it only queues.
  const matches = targetFilter(call, target);
  const changes: Change[] = [];
  const stop = cluster.store.watch(target.kind, (change) => changes.push(change));
  function printChanges(): boolean {
    for (const { before, after } of changes.splice(0)) {
      const matched = before !== undefined && matches(before);
      if (after && matches(after)) print([present(cluster, after)], matched ? 'MODIFIED' : 'ADDED');
      else if (matched) print([before], 'DELETED');
    }
    return !cluster.api.isUp;
  }
  try {
    await host.clock.waitUntil(printChanges, Number.POSITIVE_INFINITY);
  } finally {
    stop();
  }
}

export const get = defineCommand({
  name: 'get',
  summary: 'List objects, or print them in full.',
  usage: '(TYPE[,TYPE] [NAME...] | TYPE/NAME... | -f FILE)',
  flags: FLAGS,
  run(call) {
    const { host, flags, args } = call;
    const watching = flags.watch || flags['watch-only'];
    if (!watching && args.length === 0 && flags.filename.length === 0) {
      host.err(
        'You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported resources.\n\n',
      );
      throw usageError(
        call,
        'Required resource not specified.\nUse "kubectl explain <resource>" for a detailed description of that resource (e.g. kubectl explain pods).',
      );
    }
    if (flags['show-labels'] && flags.output !== '' && flags.output !== 'wide') {
      throw new KubectlError(`--show-labels option cannot be used with ${flags.output} printer`);
    }
    if (watching) return watch(call);
    if (flags['output-watch-events'])
      throw new KubectlError('--output-watch-events option can only be used with --watch or --watch-only');
    return isTableFormat(flags) ? printTables(call) : printData(call);
  },
});
