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
