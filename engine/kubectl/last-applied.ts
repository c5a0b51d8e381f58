import { isJsonObject, type JsonObject } from '../api/manifest/json.ts';
import { KubectlError } from './errors.ts';
import { toJson } from './printers/json.ts';
import type { RawObject } from './recognise.ts';

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** The object, with a copy of itself in the annotation that the next `apply` compares against. */
export function withLastApplied(raw: RawObject): RawObject {
  const { [LAST_APPLIED]: _, ...annotations } = raw.metadata?.annotations ?? {};
  const record = `${toJson({ ...raw, metadata: { ...raw.metadata, annotations } })}\n`;
  return { ...raw, metadata: { ...raw.metadata, annotations: { ...annotations, [LAST_APPLIED]: record } } };
}

/** `create` and `replace` write the annotation when asked to, and bring it up to date if the manifest has one. */
export function withSavedConfig(raw: RawObject, isAsked: boolean): RawObject {
  return isAsked || raw.metadata?.annotations?.[LAST_APPLIED] ? withLastApplied(raw) : raw;
}

export function lastAppliedOf({ metadata }: Pick<RawObject, 'metadata'>): JsonObject | undefined {
  const text = metadata?.annotations?.[LAST_APPLIED];
  if (text === undefined) return undefined;
  try {
    const value: unknown = JSON.parse(text || '{}');
    if (isJsonObject(value)) return value;
  } catch {
    // Someone has overwritten the annotation, which is reported below.
  }
  throw new KubectlError(`the annotation ${LAST_APPLIED} is an invalid JSON document`);
}
