// What the two sides' decisions add up to.
import { type Decision, type FeasibleNode, isRejected, type ScoreName } from '#engine/scheduler/decision.ts';
import type { Side } from './choices.ts';
import type { Step } from './inspect.ts';
import type { Words } from './strings.ts';

export const differs = ({ decisions }: Step): boolean => decisions[0]?.selected !== decisions[1]?.selected;

export function feasibleNode(decision: Decision | undefined, name: string | undefined): FeasibleNode | undefined {
  const verdict = decision?.nodes.find((each) => each.name === name);
  return verdict && !isRejected(verdict) ? verdict : undefined;
}

export interface Reason {
  readonly plugin: ScoreName;
  readonly chosen: string;
  readonly other: string;
  readonly high: number;
  readonly low: number;
}

/** The plugin that does most to put this side's node ahead of the other side's. */
export function reasonFor({ decisions }: Step, side: Side): Reason | undefined {
  const chosen = feasibleNode(decisions[side], decisions[side]?.selected);
  const other = feasibleNode(decisions[side], decisions[1 - side]?.selected);
  if (!chosen || !other) return undefined;
  const reasons = (Object.entries(chosen.scores) as [ScoreName, number][]).map(([plugin, high]) => ({
    plugin,
    chosen: chosen.name,
    other: other.name,
    high,
    low: other.scores[plugin] ?? 0,
  }));
  return reasons.sort((a, b) => b.high - b.low - (a.high - a.low))[0];
}

export function tally(steps: readonly Step[], side: Side): { used: number; most: number } {
  const places = steps.flatMap(({ decisions }) => decisions[side]?.selected ?? []);
  const counts = [...new Set(places)].map((node) => places.filter((place) => place === node).length);
  return { used: counts.length, most: Math.max(0, ...counts) };
}

/** Says what happened to the pod at `at`. */
export function summarise(steps: readonly Step[], at: number, words: Words['status']): string {
  const step = steps[at] as Step;
  const [left, right] = step.decisions.map((decision) => decision?.selected);
  if (at === steps.length - 1) {
    const small = steps.slice(0, -1);
    const used = steps.some(differs) ? words.used(tally(small, 0).used, tally(small, 1).used) : words.never;
    return `${used} ${words.large(Boolean(left), Boolean(right))}`;
  }
  if (!differs(step)) {
    if (!left) return words.nowhere(at + 1);
    const isTie = step.decisions.some((decision) => (decision?.best.length ?? 0) > 1);
    return isTie ? words.tie(at + 1, left) : words.same(at + 1, left);
  }
  const [ours, theirs] = [reasonFor(step, 0), reasonFor(step, 1)];
  const isFirst = at === steps.findIndex(differs);
  return isFirst && ours && theirs ? words.first(at + 1, ours, theirs) : words.apart(at + 1, left, right);
}
