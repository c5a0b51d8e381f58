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
  all(objects: readonly KubeObject[]): void;
  /** Objects one after another, as for a single name or a watch. Headers are printed only once. */
  each(objects: readonly KubeObject[], event?: WatchEventType): void;
}

export function isTableFormat({ output, template }: PrintingFlags): boolean {
  return output === 'wide' || (!output && !template);
}

/** Prints the headers with the first call. The rows before one that fails are still printed, as kubectl does. */
function rowPrinter({ host, cluster, flags }: ListingCall, table: Table): Listing['each'] {
  const widths: number[] = [];
  let needsHeaders = !flags['no-headers'];
  return (objects, event) => {
    const rows = needsHeaders ? [[...(event ? ['EVENT'] : []), ...table.headers]] : [];
    needsHeaders = false;
    try {
      for (const object of objects) {
        const cells = table.cells(object, cluster.sim.now);
        rows.push(event ? [event.padEnd(8), ...cells] : cells);
      }
    } finally {
      host.out(formatRows(rows, widths));
    }
  };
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
  let printRows: Listing['each'] | undefined;
  return {
    all(objects) {
      const starts = [...objects.keys()].filter((index) => objects[index]?.kind !== objects[index - 1]?.kind);
      for (const [run, start] of starts.entries()) {
        const { kind } = objects[start] as KubeObject;
        if (run > 0 && !flags['no-headers']) call.host.out('\n');
        rowPrinter(call, tableOf(kind, options))(objects.slice(start, starts[run + 1]));
      }
    },
    each(objects, event) {
      if (!objects[0]) return;
      printRows ??= rowPrinter(call, tableOf(objects[0].kind, options));
      printRows(objects, event);
    },
  };
}

/** Every format but the API server's tables. */
export async function formatListing(call: ListingCall): Promise<Listing> {
  const { host } = call;
  const { output = '', template } = call.flags;
  const [format, argument] = splitFormat(output);
  if (output.toLowerCase() === 'name') {
    const each: Listing['each'] = (objects) => host.out(objects.map((object) => `${typedName(object)}\n`).join(''));
    return { all: each, each };
  }
  if (/^custom-columns(-file)?$/.test(format)) {
    const { customColumns } = await import('./custom-columns.ts');
    const each = rowPrinter(call, await customColumns(host, format, template || argument));
    return { all: each, each };
  }
  const print = await dataFormatter(call, ['custom-columns', 'custom-columns-file', 'wide']);
  return {
    all: (items) => host.out(print({ apiVersion: 'v1', kind: 'List', items, metadata: { resourceVersion: '' } })),
    each: (objects, type) => host.out(objects.map((object) => print(type ? { type, object } : object)).join('')),
  };
}
