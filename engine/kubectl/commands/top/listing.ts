// What `top node` and `top pod` share.
import { parseSelector, SelectorError } from '../../../api/selector-syntax.ts';
import { matchesRequirement } from '../../../api/selectors.ts';
import { MEBIBYTE, type Usage } from '../../../kubelet/usage.ts';
import { SELECTOR_FLAG } from '../../common-flags.ts';
import { KubectlError } from '../../errors.ts';
import type { ObjectFilter } from '../../filter.ts';
import type { Flags } from '../../flags.ts';
import { formatRows } from '../../printers/tabwriter.ts';
import type { Metrics } from './metrics-server.ts';

export const TOP_FLAGS = {
  ...SELECTOR_FLAG,
  'sort-by': { type: 'string', help: 'Sort by cpu or by memory, the highest first.' },
  'no-headers': { type: 'boolean', help: 'Leave out the row of headers.' },
} as const satisfies Flags;

/** With no `--sort-by`, it keeps the order that it is given. */
export function usageOrder(by: string): (a: Metrics, b: Metrics) => number {
  if (by === '') return () => 0;
  if (by !== 'cpu' && by !== 'memory') throw new KubectlError('--sort-by accepts only cpu or memory');
  return (a, b) => b.usage[by] - a.usage[by];
}

/** Unlike `get`, `top` reads the selector itself, so a bad one is not the server's error. */
export function labelFilter(selector: string): ObjectFilter {
  try {
    const requirements = parseSelector(selector);
    return ({ metadata }) => requirements.every((requirement) => matchesRequirement(requirement, metadata.labels));
  } catch (error) {
    throw error instanceof SelectorError ? new KubectlError(error.message) : error;
  }
}

export function usageCells({ cpu, memory }: Usage): [cpu: string, memory: string] {
  return [`${cpu}m`, `${Math.floor(memory / MEBIBYTE)}Mi`];
}

/** `top` pads its last column too. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  return formatRows(rows.map((cells) => [...cells, '']));
}
