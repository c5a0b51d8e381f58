import type { Time } from './types/index.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

// Thousands of writes share each second, and formatting or parsing a date is slow.
let latest = { second: Number.NaN, text: '' };
let latestMicro = { ms: Number.NaN, text: '' };

export function formatTime(ms: number): Time {
  const second = Math.floor(ms / SECOND);
  if (second !== latest.second) {
    latest = { second, text: `${new Date(second * SECOND).toISOString().slice(0, -5)}Z` };
  }
  return latest.text;
}

/** The six-decimal form that leases and the scheduler's events use. */
export function formatMicroTime(ms: number): string {
  if (ms !== latestMicro.ms) latestMicro = { ms, text: `${new Date(ms).toISOString().slice(0, -1)}000Z` };
  return latestMicro.text;
}

let latestParsed = { time: '', ms: Number.NaN };

export function parseTime(time: Time): number {
  if (time !== latestParsed.time) latestParsed = { time, ms: Date.parse(time) };
  return latestParsed.ms;
}
