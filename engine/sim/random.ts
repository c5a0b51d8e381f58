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

/** `length` characters of `alphabet`, determined by the seed and the purpose. */
export function randomString(seed: number, purpose: string, length: number, alphabet: string): string {
  // Two hashes give 64 bits, so the uids of a 50,000-pod cluster do not collide.
  const [first, second] = [hash(seed, purpose), hash(~seed, purpose)];
  const codes: number[] = [];
  for (let i = 0; i < length; i++) {
    codes.push(alphabet.charCodeAt(mix(first ^ mix(second + Math.imul(i, 0x9e3779b9))) % alphabet.length));
  }
  return String.fromCharCode(...codes);
}

/** Kubernetes leaves vowels and look-alike digits out of generated names. */
export const NAME_ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';

export function randomHex(seed: number, purpose: string, length: number): string {
  return randomString(seed, purpose, length, '0123456789abcdef');
}

export function randomUid(seed: number, purpose: string): string {
  const hex = randomHex(seed, purpose, 30);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(12, 15)}-a${hex.slice(15, 18)}-${hex.slice(18)}`;
}
