import type { Draft, Kind, ObjectMeta, ObjectReference } from '../api/types/index.ts';
import { ApiError } from './errors.ts';
import { schemaOf } from './schema/index.ts';
import { Reader } from './schema/reader.ts';

export interface DecodeOptions {
  /** What becomes of unknown fields. The server's default is `Warn`. */
  readonly fieldValidation?: 'Strict' | 'Warn' | 'Ignore';
  readonly warn?: (message: string) => void;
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

function read(kind: Kind | 'Binding', raw: unknown, { fieldValidation = 'Warn', warn }: DecodeOptions): object {
  const reader = new Reader({ sorted: true });
  const object = reader.read(schemaOf(kind), raw);
  if (reader.error !== undefined) throw undecodable(kind, reader.error);
  const unknown = reader.unknownFields
    .slice(0, MAX_UNKNOWN_FIELDS)
    .map((path) => `unknown field ${JSON.stringify(path)}`);
  if (fieldValidation === 'Strict' && unknown.length > 0) {
    throw undecodable(kind, `strict decoding error: ${unknown.join(', ')}`);
  }
  if (fieldValidation === 'Warn') for (const message of unknown) warn?.(message);
  return Object.assign(object as object, { kind });
}

/** Reads a request's body: checks names and types, canonicalises quantities, and drops what Go omits. */
export function decode<K extends Kind>(kind: K, raw: unknown, options: DecodeOptions = {}): Draft<K> {
  return read(kind, raw, options) as Draft<K>;
}

export function decodeBinding(raw: unknown, options: DecodeOptions = {}): Binding {
  return read('Binding', raw, options) as Binding;
}
