import { sameValue } from '../api/objects.ts';

/** What a question comes to: a list of places or outputs, one output, or a number of seconds. */
export type Outcome = readonly string[] | string | number;

/** What an option says of it: the same kind of value, or for seconds, a span. */
export type Claim = readonly string[] | string | { readonly from: number; readonly to: number };

/**
 * The distinct outcomes of all the branches. A `possible…` question is about the branches taken together,
 * so it has the one outcome: all that happened on any of them.
 */
export function distinctOutcomes(ask: object, branches: readonly Outcome[]): Outcome[] {
  if ('possibleNodes' in ask || 'possibleOutputs' in ask) return [[...new Set(branches.flat().map(String))].sort()];
  return branches.filter((outcome, index) => branches.findIndex((other) => sameValue(other, outcome)) === index);
}

export function holds(claim: Claim, outcome: Outcome): boolean {
  if (typeof claim === 'string') return claim.trim() === outcome;
  if ('from' in claim) return typeof outcome === 'number' && outcome >= claim.from && outcome <= claim.to;
  return sameValue(claim.toSorted(), outcome);
}
