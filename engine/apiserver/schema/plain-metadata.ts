// Most metadata is a name and some labels, and is read several times on its way in. That needs no schema.
import { isJsonObject } from '../../api/manifest/json.ts';
import type { ObjectMeta } from '../../api/types/index.ts';

type PlainMetadata = Partial<Pick<ObjectMeta, 'labels' | 'name' | 'namespace'>>;

function isFilledStringMap(map: unknown): boolean {
  if (!isJsonObject(map)) return false;
  let isFilled = false;
  for (const key in map) {
    if (typeof map[key] !== 'string') return false;
    isFilled = true;
  }
  return isFilled;
}

/** Whether reading this metadata would find no fault and drop nothing. Other metadata may be sound too. */
export function isPlainMetadata(metadata: unknown): metadata is PlainMetadata {
  if (!isJsonObject(metadata)) return false;
  for (const key in metadata) {
    const value = metadata[key];
    const isName = (key === 'name' || key === 'namespace') && typeof value === 'string' && value !== '';
    if (!isName && !(key === 'labels' && isFilledStringMap(value))) return false;
  }
  return true;
}

export function copyPlainMetadata({ labels, name, namespace }: PlainMetadata): PlainMetadata {
  const copy: PlainMetadata = {};
  if (labels) copy.labels = { ...labels };
  if (name) copy.name = name;
  if (namespace) copy.namespace = namespace;
  return copy;
}
