import { parseDuration } from '../api/duration.ts';

/** A duration that a user wrote in free text, in milliseconds. 0 if it is not one. */
export function readPeriod(text: string): number {
  try {
    return parseDuration(text);
  } catch {
    return 0;
  }
}
