import { lookup } from './objects.ts';
import { quote } from './quote.ts';
import { HOUR, MINUTE, SECOND } from './time.ts';

const UNITS = { ns: 1e-6, us: 1e-3, µs: 1e-3, μs: 1e-3, ms: 1, s: SECOND, m: MINUTE, h: HOUR };
/** Go counts nanoseconds in 63 bits. */
const LONGEST = 2 ** 63 / 1e6;

/** Go's ParseDuration, such as `1m30s`, in milliseconds. */
export function parseDuration(text: string): number {
  const invalid = new Error(`time: invalid duration ${quote(text)}`);
  const unsigned = text.replace(/^[+-]/, '');
  if (unsigned === '0') return 0;
  if (unsigned === '') throw invalid;
  let total = 0;
  for (const [part, amount = '', unit = ''] of unsigned.matchAll(/(\d*\.?\d*)([^\d.]*)/g)) {
    if (part === '') break;
    if (!/\d/.test(amount)) throw invalid;
    if (unit === '') throw new Error(`time: missing unit in duration ${quote(text)}`);
    const scale = lookup(UNITS, unit);
    if (scale === undefined) throw new Error(`time: unknown unit ${quote(unit)} in duration ${quote(text)}`);
    total += Number(amount) * scale;
  }
  if (total > LONGEST) throw invalid;
  return text.startsWith('-') ? -total : total;
}

function twoUnits(total: number, size: number, large: string, small: string): string {
  return `${Math.floor(total / size)}${large}${total % size === 0 ? '' : `${total % size}${small}`}`;
}

/** Milliseconds as kubectl shows an age, with two or three significant figures. */
export function humanDuration(ms: number): string {
  const seconds = Math.trunc(ms / SECOND);
  if (seconds < -1) return '<invalid>';
  if (seconds < 120) return `${Math.max(seconds, 0)}s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 10) return twoUnits(seconds, 60, 'm', 's');
  if (minutes < 180) return `${minutes}m`;
  const hours = Math.floor(minutes / 60);
  if (hours < 8) return twoUnits(minutes, 60, 'h', 'm');
  if (hours < 48) return `${hours}h`;
  const days = Math.floor(hours / 24);
  if (days < 8) return twoUnits(hours, 24, 'd', 'h');
  if (days < 2 * 365) return `${days}d`;
  return days < 8 * 365 ? twoUnits(days, 365, 'y', 'd') : `${Math.floor(days / 365)}y`;
}

/** As Go prints a duration: `30s`, `2m0s`, `1h0m0s`. */
export function formatDuration(ms: number): string {
  if (ms < SECOND) return `${ms}ms`;
  const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000) % 60];
  return `${hours ? `${hours}h` : ''}${hours || minutes ? `${minutes}m` : ''}${(ms % 60_000) / SECOND}s`;
}
