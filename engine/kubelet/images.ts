import { hash, randomHex } from '../sim/random.ts';

export interface ImageName {
  /** With its registry, such as `docker.io/library/nginx`. */
  readonly repository: string;
  /** The repository with its tag or digest. */
  readonly reference: string;
}

const MISSING = /missing|non-?exist|not-?exist|not-?found|no-?such/i;

export function parseImage(image: string): ImageName {
  const versionAt = image.search(/@|:[^/]*$/);
  const [name, version] = versionAt < 0 ? [image, ':latest'] : [image.slice(0, versionAt), image.slice(versionAt)];
  const hasRegistry = /^(localhost|[^/]*[.:][^/]*)\//.test(name);
  const repository = hasRegistry ? name : `docker.io/${name.includes('/') ? '' : 'library/'}${name}`;
  return { repository, reference: repository + version };
}

/** containerd's error for an image whose name says that it does not exist. Any other image can be pulled. */
export function pullError(image: string): string | undefined {
  if (!MISSING.test(image)) return undefined;
  const { reference } = parseImage(image);
  return `rpc error: code = NotFound desc = failed to pull and unpack image "${reference}": failed to resolve reference "${reference}": ${reference}: not found`;
}

/** A made-up digest, the same in every cluster. */
export function imageId(image: string): string {
  const { repository, reference } = parseImage(image);
  return `${repository}@sha256:${randomHex(0, reference, 64)}`;
}

/** A made-up size in bytes. */
export function imageSize(image: string): number {
  return 10_000_000 + (hash(0, parseImage(image).reference) % 60_000_000);
}
