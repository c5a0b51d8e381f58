// What the build, the page and the service worker agree on.

/** Each file's SHA-256 in base64, by its address under the base path. */
export type Manifest = Readonly<Record<string, string>>;

export const WORKER_FILE = 'sw.js';

/** Of the cache, and of the channel on which the fraction saved is posted. Forks on one origin each have their own. */
export function savedName(scope: string): string {
  return `schedlab ${scope}`;
}
