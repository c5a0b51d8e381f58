import { HOUR, MINUTE, SECOND } from '../api/time.ts';

const DAY = 24 * HOUR;
const UNITS: Readonly<Record<string, number>> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };
const NAMED = new Map([
  ['now', 0],
  ['yesterday', -DAY],
  ['tomorrow', DAY],
]);

/** Reads a time as `date -d` and `journalctl --since` take it: `now`, `+1 hour`, `5 min ago`. */
export function relativeTime(text: string, now: number): number | undefined {
  const named = NAMED.get(text);
  if (named !== undefined) return now + named;
  const match = /^([+-]?\d+) *([smhd]|sec(?:ond)?s?|min(?:ute)?s?|hours?|days?)( ago)?$/.exec(text);
  if (!match) return undefined;
  const [, amount, unit = '', ago] = match;
  return now + Number(amount) * (UNITS[unit.charAt(0)] ?? 0) * (ago ? -1 : 1);
}

/** `Jan 05 09:00:08`, as the journal dates a line. */
export function syslogTime(ms: number): string {
  const [, day, month, , time] = new Date(ms).toUTCString().split(' ');
  return `${month} ${day} ${time}`;
}

/** `2 minutes ago`, as Docker and crictl put an age. */
export function timeAgo(ms: number): string {
  if (ms < SECOND) return 'Less than a second ago';
  if (ms < 2 * SECOND) return '1 second ago';
  if (ms < MINUTE) return `${Math.floor(ms / SECOND)} seconds ago`;
  if (ms < 2 * MINUTE) return 'About a minute ago';
  if (ms < HOUR) return `${Math.floor(ms / MINUTE)} minutes ago`;
  const hours = Math.round(ms / HOUR);
  if (hours === 1) return 'About an hour ago';
  return hours < 48 ? `${hours} hours ago` : `${Math.floor(hours / 24)} days ago`;
}

/** Reads a length of time as `sleep` and `timeout` take it, in milliseconds. */
export function parseInterval(text: string): number | undefined {
  if (text === 'inf' || text === 'infinity') return Number.POSITIVE_INFINITY;
  const [, amount, unit = ''] = /^(\d+\.?\d*|\.\d+)([smhd]?)$/.exec(text) ?? [];
  return amount === undefined ? undefined : Math.round(Number(amount) * (UNITS[unit] ?? SECOND));
}
