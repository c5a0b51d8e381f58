import { isJsonObject } from '../../api/manifest/json.ts';
import { compareStrings } from '../../api/objects.ts';
import type { PodTemplateSpec } from '../../api/types/index.ts';
import { hash, NAME_ALPHABET } from '../../sim/random.ts';

function sortKeys(_key: string, value: unknown): unknown {
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareStrings(a, b)));
}

/**
 * Like the real hash, this depends on the template alone and spells a 32-bit number with the characters
 * `456789bcdf`. The number differs: upstream hashes a dump of its Go structs.
 */
export function templateHash(template: PodTemplateSpec, collisionCount = 0): string {
  const digits = String(hash(collisionCount, JSON.stringify(template, sortKeys)));
  return Array.from(digits, (digit) => NAME_ALPHABET[digit.charCodeAt(0) % NAME_ALPHABET.length]).join('');
}

const MAX_NAME_LENGTH = 253;

export function nameWithHash(name: string, hash: string): string {
  return `${name.slice(0, MAX_NAME_LENGTH - hash.length - 1)}-${hash}`;
}
