import type { Quantity } from './types/index.ts';

export type QuantityFormat = 'DecimalSI' | 'BinarySI' | 'DecimalExponent';

/** An exact amount in billionths, the finest that Kubernetes keeps, and the notation it prints in. */
export interface Amount {
  readonly nanos: bigint;
  readonly format: QuantityFormat;
}

export class QuantityError extends Error {}

const NANO = 10n ** 9n;
const MAX_INT64 = 2n ** 63n - 1n;
/** Far beyond any real amount, and small enough that `1e999999999` cannot stall the page. */
const MAX_DIGITS = 400;
const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY_SUFFIXES = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const SYNTAX = /^([+-]?)(\d*)(?:\.(\d*))?((?![\d.])[eEinumkKMGTP]*[-+]?\d*)$/;

function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** Kubernetes rounds away from zero, so that asking for something never becomes asking for nothing. */
function divideUp(value: bigint, divisor: bigint): bigint {
  return (value + (value < 0n ? 1n - divisor : divisor - 1n)) / divisor;
}

function readSuffix(suffix: string): { format: QuantityFormat; exponent: number; factor: bigint } {
  const decimal = DECIMAL_SUFFIXES.indexOf(suffix);
  if (decimal >= 0) return { format: 'DecimalSI', exponent: decimal * 3 - 9, factor: 1n };
  const binary = BINARY_SUFFIXES.indexOf(suffix);
  if (binary >= 0) return { format: 'BinarySI', exponent: 0, factor: 1024n ** BigInt(binary) };
  if (!/^[eE][+-]?\d+$/.test(suffix)) throw new QuantityError("unable to parse quantity's suffix");
  return { format: 'DecimalExponent', exponent: Number(suffix.slice(1)), factor: 1n };
}

function readQuantity(text: Quantity): Amount {
  if (text.length > MAX_DIGITS)
    throw new QuantityError(`quantities longer than ${MAX_DIGITS} characters are not simulated`);
  const match = text === '' ? null : SYNTAX.exec(text);
  if (!match) {
    throw new QuantityError(
      "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'",
    );
  }
  const [, sign, whole = '', fraction = '', suffix = ''] = match;
  const { format, exponent, factor } = readSuffix(suffix);
  if (Math.abs(exponent) > MAX_DIGITS) throw new QuantityError(`exponents beyond ${MAX_DIGITS} are not simulated`);
  const digits = BigInt(`0${whole}${fraction}`) * factor;
  const shift = exponent + 9 - fraction.length;
  let nanos = shift >= 0 ? digits * 10n ** BigInt(shift) : divideUp(digits, 10n ** BigInt(-shift));
  if (format === 'BinarySI' && nanos > MAX_INT64 * NANO) nanos = MAX_INT64 * NANO;
  return { nanos: sign === '-' ? -nanos : nanos, format };
}

/** Divides out `base` as often as it goes evenly, `limit` times at most. */
function factorOut(value: bigint, base: bigint, limit: number): [rest: bigint, times: number] {
  let times = 0;
  for (; times < limit && value % base === 0n; times++) value /= base;
  return [value, times];
}

/** The canonical form: the largest suffix that leaves a whole number. */
export function formatQuantity({ nanos, format }: Amount): Quantity {
  if (nanos === 0n) return '0';
  if (format === 'BinarySI' && abs(nanos) >= 1024n * NANO && nanos % NANO === 0n) {
    const [rest, times] = factorOut(nanos / NANO, 1024n, BINARY_SUFFIXES.length - 1);
    return `${rest}${BINARY_SUFFIXES[times]}`;
  }
  if (format === 'DecimalExponent') {
    const [rest, times] = factorOut(nanos, 1000n, Number.POSITIVE_INFINITY);
    return times === 3 ? `${rest}` : `${rest}e${times * 3 - 9}`;
  }
  const [rest, times] = factorOut(nanos, 1000n, DECIMAL_SUFFIXES.length - 1);
  return `${rest}${DECIMAL_SUFFIXES[times]}`;
}

/** A cluster repeats a few dozen quantities thousands of times, and BigInt parsing is slow. */
function cached<T>(compute: (text: Quantity) => T): (text: Quantity) => T {
  const results = new Map<Quantity, T>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= 4096) results.clear();
      result = compute(text);
      results.set(text, result);
    }
    return result;
  };
}

export const parseQuantity = cached(readQuantity);
export const canonicalQuantity = cached((text): Quantity => formatQuantity(parseQuantity(text)));
/** Whole units, rounded up. */
export const quantityValue = cached((text): number => Number(divideUp(parseQuantity(text).nanos, NANO)));
/** Thousandths, rounded up. */
export const milliValue = cached((text): number => Number(divideUp(parseQuantity(text).nanos, NANO / 1000n)));

/** A sum keeps the notation of its first non-zero term. */
export function addQuantities(a: Quantity, b: Quantity, sign: 1 | -1 = 1): Quantity {
  const [left, right] = [parseQuantity(a), parseQuantity(b)];
  const format = left.nanos === 0n ? right.format : left.format;
  return formatQuantity({ nanos: left.nanos + BigInt(sign) * right.nanos, format });
}

export function compareQuantities(a: Quantity, b: Quantity): number {
  return a === b ? 0 : Math.sign(Number(parseQuantity(a).nanos - parseQuantity(b).nanos));
}
