import type { KubeObject } from '../../api/types/index.ts';
import { typedName } from '../kinds.ts';
import { dataFormatter, type PrintingCall, type PrintingFlags, splitFormat } from '../output.ts';
import { type Table, tableOf } from './table.ts';
import { formatRows } from './tabwriter.ts';

export interface ListingFlags extends PrintingFlags {
  readonly 'all-namespaces': boolean;
  readonly 'label-columns': readonly string[];
  readonly 'no-headers': boolean;
  readonly 'show-kind': boolean;
  readonly 'show-labels': boolean;
}

export type ListingCall = PrintingCall & { readonly flags: ListingFlags };
export type WatchEventType = 'ADDED' | 'MODIFIED' | 'DELETED';

/** One of the output formats of `get`. */
export interface Listing {
  /** Several objects as one whole: a table, or a List. */
  all(objects: readonly KubeObject[]): string;
  /** Objects one after another, as for a single name or a watch. Headers are printed only once. */
  each(objects: readonly KubeObject[], event?: WatchEventType): string;
}

export function isTableFormat({ output, template }: PrintingFlags): boolean {
  return output === 'wide' || (!output && !template);
}

function tableListing({ cluster, flags }: ListingCall, tableFor: (object: KubeObject) => Table): Listing {
  const widths: number[] = [];
  let needsHeaders = !flags['no-headers'];
  function each(objects: readonly KubeObject[], event?: WatchEventType): string {
    if (!objects[0]) return '';
    const table = tableFor(objects[0]);
    const rows = objects.map((object) => [
      ...(event ? [event.padEnd(8)] : []),
      ...table.cells(object, cluster.sim.now),
    ]);
    if (needsHeaders) rows.unshift([...(event ? ['EVENT'] : []), ...table.headers]);
    needsHeaders = false;
    return formatRows(rows, widths);
  }
  return { all: each, each };
}

/** The API server's tables, one for each run of objects of a kind. */
export function kindListing(call: ListingCall, severalKinds: boolean): Listing {
  const { flags } = call;
  const options = {
    wide: flags.output === 'wide',
    withNamespace: flags['all-namespaces'],
    withKind: severalKinds || flags['show-kind'],
    labelColumns: flags['label-columns'],
    showLabels: flags['show-labels'],
  };
  const start = (): Listing => tableListing(call, ({ kind }) => tableOf(kind, options));
  function all(objects: readonly KubeObject[]): string {
    const runs: KubeObject[][] = [];
    for (const object of objects) {
      if (runs.at(-1)?.[0]?.kind === object.kind) runs.at(-1)?.push(object);
      else runs.push([object]);
    }
    return runs.map((run) => start().all(run)).join(flags['no-headers'] ? '' : '\n');
  }
  return { all, each: start().each };
}

/** Every format but the API server's tables. */
export async function formatListing(call: ListingCall): Promise<Listing> {
  const { output = '', template } = call.flags;
  const [format, argument] = splitFormat(output);
  if (output.toLowerCase() === 'name') {
    const names = (objects: readonly KubeObject[]): string =>
      objects.map((object) => `${typedName(object)}\n`).join('');
    return { all: names, each: names };
  }
  if (/^custom-columns(-file)?$/.test(format)) {
    const columns = await (await import('./custom-columns.ts')).customColumns(call.host, format, template || argument);
    const { each } = tableListing(call, () => columns);
    const headersAlone = call.flags['no-headers'] ? '' : formatRows([columns.headers]);
    return { all: (objects) => each(objects) || headersAlone, each };
  }
  const print = await dataFormatter(call, ['custom-columns', 'custom-columns-file', 'wide']);
  return {
    all: (items) => print({ apiVersion: 'v1', kind: 'List', items, metadata: { resourceVersion: '' } }),
    each: (objects, type) => objects.map((object) => print(type ? { type, object } : object)).join(''),
  };
}
