import type { Tone } from '../kit/index.ts';
import type { SetView } from './inspect.ts';

/** The chart's columns. */
export const MAX_STEPS = 12;

const TONES: readonly Tone[] = ['blue', 'purple', 'amber', 'green'];

/** A ReplicaSet's letter and colour tie its card to its squares in the chart. */
export const letterOf = ({ index }: SetView): string => String.fromCharCode(65 + (index % 26));
export const toneOf = ({ index }: SetView): Tone | undefined => TONES[index % TONES.length];

export function cannotStart({ status, node }: { status: string; node?: string }): boolean {
  return !node || /Err|BackOff/.test(status);
}

export function count(sets: readonly SetView[], field: 'ready' | 'unready'): number {
  return sets.reduce((sum, set) => sum + set[field], 0);
}
