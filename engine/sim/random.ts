// Everything "random" is a hash of the seed and of what it is for. With no shared stream, a new feature
// that draws a number does not rename the pods of an old scenario.

function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

/** A 32-bit hash of `purpose` under `seed`. */
export function hash(seed: number, purpose: string): number {
  let state = mix(seed + 0x811c9dc5);
  for (let i = 0; i < purpose.length; i++) state = Math.imul(state ^ purpose.charCodeAt(i), 0x01000193);
  return mix(state);
}

/** The draw at `position` in the sequence of two hashes. Their 64 bits keep the uids of 50,000 pods apart. */
function draw(first: number, second: number, position: number): number {
  return mix(first ^ mix(second + Math.imul(position, 0x9e3779b9)));
}

/** `length` characters of `alphabet`, determined by the seed and the purpose. */
export function randomString(seed: number, purpose: string, length: number, alphabet: string): string {
  const first = hash(seed, purpose);
  const second = hash(~seed, purpose);
  const codes: number[] = [];
  for (let i = 0; i < length; i++) codes.push(alphabet.charCodeAt(draw(first, second, i) % alphabet.length));
  return String.fromCharCode(...codes);
}

/** Kubernetes leaves vowels and look-alike digits out of generated names. */
export const NAME_ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';

const HEX = '0123456789abcdef';

export function randomHex(seed: number, purpose: string, length: number): string {
  return randomString(seed, purpose, length, HEX);
}

const UID_PATTERN = [...'xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx'];
const UID_CODES = UID_PATTERN.map((character) => character.charCodeAt(0));
const UID_DIGITS = UID_PATTERN.flatMap((character, place) => (character === 'x' ? place : []));

/** Made in one piece, since a string joined from slices is slow to use as a key. */
export function randomUid(seed: number, purpose: string): string {
  const first = hash(seed, purpose);
  const second = hash(~seed, purpose);
  const codes = UID_CODES.slice();
  for (let i = 0; i < UID_DIGITS.length; i++)
    codes[UID_DIGITS[i] as number] = HEX.charCodeAt(draw(first, second, i) & 15);
  return String.fromCharCode(...codes);
}
