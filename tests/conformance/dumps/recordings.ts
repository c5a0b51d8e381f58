import { readdirSync } from 'node:fs';

export const CASES = new URL('cases/', import.meta.url);
export const RECORDINGS = new URL('recordings/', import.meta.url);

export function dumpNames(): string[] {
  return readdirSync(CASES).map((file) => file.replace(/\.sh$/, ''));
}

/** What a case printed: YAML or JSON, as it chose. */
export function recordingOf(name: string): URL {
  return new URL(`${name}.txt`, RECORDINGS);
}
