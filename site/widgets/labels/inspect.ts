import { parseSelector } from '#engine/api/selector-syntax.ts';
import { matchesRequirement } from '#engine/api/selectors.ts';
import type { Labels, Requirement } from '#engine/api/types/index.ts';
import type { Inspection } from '../kit/index.ts';
import { commandFor, type Query } from './query.ts';

export interface Candidate {
  readonly name: string;
  readonly labels: Labels;
  /** Whether kubectl listed it. */
  readonly isMatch: boolean;
  readonly checks: readonly { readonly requirement: Requirement; readonly holds: boolean }[];
}

export interface Findings {
  /** The query that these answer, which lags behind the reader's typing. */
  readonly query: Query;
  readonly requirements: readonly Requirement[];
  readonly candidates: readonly Candidate[];
  /** What kubectl printed, if it failed. */
  readonly error?: string;
}

export async function inspect({ cluster, input: query, run }: Inspection<Query>): Promise<Findings> {
  const { output, status } = await run(cluster.fork(), [...commandFor(query), '-n', 'default', '-o', 'name']);
  const hasFailed = status !== 0;
  const listed = new Set(hasFailed ? [] : output.split('\n').map((line) => line.split('/')[1]));
  const requirements = hasFailed ? [] : parseSelector(query.selector);
  const objects = query.resource === 'pods' ? cluster.store.list('Pod', 'default') : cluster.store.list('Node');
  const candidates = objects.map(({ metadata: { name, labels = {} } }) => ({
    name,
    labels,
    isMatch: listed.has(name),
    checks: requirements.map((requirement) => ({ requirement, holds: matchesRequirement(requirement, labels) })),
  }));
  return { query, requirements, candidates, error: hasFailed ? output.trim() : undefined };
}
