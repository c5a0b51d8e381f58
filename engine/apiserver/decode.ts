import { isJsonObject } from '../api/manifest/json.ts';
import type { Draft, Kind, ObjectMeta, ObjectReference } from '../api/types/index.ts';
import { ApiError } from './errors.ts';
import type { JsonCache } from './json-cache.ts';
import { schemaOf } from './schema/index.ts';
import { Reader } from './schema/reader.ts';

export interface DecodeOptions {
  /** What becomes of unknown fields. The server's default is `Warn`. */
  readonly fieldValidation?: 'Strict' | 'Warn' | 'Ignore';
  readonly warn?: (message: string) => void;
  /** Pod specs that were read without fault. Requests that share this cache share equal specs, frozen. */
  readonly podSpecs?: JsonCache<object>;
}

export interface Binding {
  metadata: Partial<ObjectMeta>;
  target: ObjectReference;
}

/** Upstream's decoder stops collecting them here. */
const MAX_UNKNOWN_FIELDS = 100;

export function undecodable(kind: string, problem: string): ApiError {
  return new ApiError('BadRequest', `${kind} in version "v1" cannot be handled as a ${kind}: ${problem}`);
}

function readPod(reader: Reader, raw: unknown, specs: JsonCache<object>): unknown {
  if (!isJsonObject(raw) || !isJsonObject(raw.spec)) return reader.read(schemaOf('Pod'), raw);
  const spec = specs.get(raw.spec);
  if (spec) return reader.read(schemaOf('Pod'), { ...raw, spec }, { spec });
  const pod = reader.read(schemaOf('Pod'), raw) as { spec: object };
  if (reader.error === undefined && reader.unknownFields.length === 0) specs.set(raw.spec, Object.freeze(pod.spec));
  return pod;
}

function read(kind: Kind | 'Binding', raw: unknown, options: DecodeOptions): object {
  const { fieldValidation = 'Warn', warn, podSpecs } = options;
  const reader = new Reader({ sorted: true });
  const result = kind === 'Pod' && podSpecs ? readPod(reader, raw, podSpecs) : reader.read(schemaOf(kind), raw);
  if (reader.error !== undefined) throw undecodable(kind, reader.error);
  const object = result as { kind: string };
  object.kind = kind;
  if (reader.unknownFields.length === 0) return object;
  const unknown = reader.unknownFields
    .slice(0, MAX_UNKNOWN_FIELDS)
    .map((path) => `unknown field ${JSON.stringify(path)}`);
  if (fieldValidation === 'Strict' && unknown.length > 0) {
    throw undecodable(kind, `strict decoding error: ${unknown.join(', ')}`);
  }
  if (fieldValidation === 'Warn') for (const message of unknown) warn?.(message);
  return object;
}

/** Reads a request's body: checks names and types, canonicalises quantities, and drops what Go omits. */
export function decode<K extends Kind>(kind: K, raw: unknown, options: DecodeOptions = {}): Draft<K> {
  return read(kind, raw, options) as Draft<K>;
}

export function decodeBinding(raw: unknown, options: DecodeOptions = {}): Binding {
  return read('Binding', raw, options) as Binding;
}
