import { quote } from '../../api/quote.ts';
import type { IntOrString, Labels } from '../../api/types/index.ts';
import { KubectlError } from '../errors.ts';

const INTEGER = /^[-+]?\d+$/;

export function parseInteger(text: string): number {
  if (INTEGER.test(text)) return Number(text);
  throw new KubectlError(`strconv.Atoi: parsing ${quote(text)}: invalid syntax`);
}

export function parseIntOrString(text: string): IntOrString {
  return INTEGER.test(text) ? Number(text) : text;
}

/** Splits at the first `=`. There is no pair if that is missing, or has nothing before it. */
export function splitPair(text: string): [key: string, value: string] | undefined {
  const at = text.indexOf('=');
  return at > 0 ? [text.slice(0, at), text.slice(at + 1)] : undefined;
}

/** `a=b,c=d`. The API server checks the characters. */
export function parseLabels(text: string): Labels {
  const pairs = text.split(',').map((pair) => {
    const parts = pair.split('=');
    if (parts.length !== 2) throw new KubectlError(`unexpected label spec: ${pair}`);
    if (parts[0] === '') throw new KubectlError('unexpected empty label key');
    return parts;
  });
  return Object.fromEntries(pairs);
}
