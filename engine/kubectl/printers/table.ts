import { lookup } from '../../api/objects.ts';
import type { Kind, KubeObject } from '../../api/types/index.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import { typedName } from '../kinds.ts';
import { type Column, column, formatLabels, NAME } from './columns/column.ts';
import { COLUMNS } from './columns/index.ts';
import { escapeTerminal } from './tabwriter.ts';

export interface TableOptions {
  readonly wide?: boolean;
  readonly withNamespace?: boolean;
  readonly withKind?: boolean;
  readonly labelColumns?: readonly string[];
  readonly showLabels?: boolean;
}

export interface Table {
  readonly headers: string[];
  cells(object: KubeObject, now: number): string[];
}

const CONTROL_CHARACTER = /[^ -\uffff]/;

function firstLine(text: string): string {
  return CONTROL_CHARACTER.test(text) ? escapeTerminal(text.replace(/[\f\n\r].*/s, '...')) : text;
}

/** The columns that `kubectl get` shows for a kind. */
export function tableOf(kind: Kind, options: TableOptions = {}): Table {
  const columns = (COLUMNS[kind] as readonly Column<KubeObject>[])
    .filter(({ wide }) => options.wide || !wide)
    .map((each) => (options.withKind && each.cell === NAME.cell ? column<KubeObject>(NAME.header, typedName) : each));
  if (options.withNamespace && KINDS[kind].namespaced) {
    columns.unshift(column('NAMESPACE', ({ metadata }) => metadata.namespace ?? ''));
  }
  for (const key of options.labelColumns ?? []) {
    columns.push(column(key.replace(/.*\//s, '').toUpperCase(), ({ metadata }) => lookup(metadata.labels, key) ?? ''));
  }
  if (options.showLabels) columns.push(column('LABELS', ({ metadata }) => formatLabels(metadata.labels)));
  return {
    headers: columns.map(({ header }) => header),
    cells: (object, now) => columns.map(({ cell }) => firstLine(String(cell(object, now)))),
  };
}
