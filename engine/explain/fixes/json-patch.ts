import { isJsonObject } from '../../api/manifest/json.ts';
import { sameValue } from '../../api/objects.ts';

export interface Operation {
  readonly op: 'add' | 'replace' | 'remove';
  readonly path: string;
  readonly value?: unknown;
}

export const pointer = (path: string, key: string): string =>
  `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;

/** A JSON patch, since a strategic one cannot tell apart two spread constraints on one key, or two protocols of one port. */
export function patchBetween(before: unknown, after: unknown, path: string): Operation[] {
  if (sameValue(before, after)) return [];
  if (after === undefined) return [{ op: 'remove', path }];
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length === after.length)
      return after.flatMap((item, index) => patchBetween(before[index], item, `${path}/${index}`));
    if (sameValue(before, after.slice(0, before.length)))
      return after.slice(before.length).map((value) => ({ op: 'add', path: `${path}/-`, value }));
  }
  // Resources go whole, since a template that was inferred from a pod may show defaults that the real one lacks.
  if (isJsonObject(before) && isJsonObject(after) && !path.endsWith('/resources'))
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      patchBetween(before[key], after[key], pointer(path, key)),
    );
  return [{ op: before === undefined ? 'add' : 'replace', path, value: after }];
}
