// What kubectl itself checks about a document before it sends anything: its kind, and its metadata's types.
import { isJsonObject, type JsonObject } from '../api/manifest/json.ts';
import { quote } from '../api/quote.ts';
import type { Kind, ObjectMeta } from '../api/types/index.ts';
import { schemaOf } from '../apiserver/schema/index.ts';
import { isPlainMetadata } from '../apiserver/schema/plain-metadata.ts';
import { Reader } from '../apiserver/schema/reader.ts';
import { ExitError, KubectlError, notSimulated } from './errors.ts';
import { SIMULATED_TYPES } from './kinds.ts';
import { toJson } from './printers/json.ts';

/** An object as the user wrote it. Only its metadata is known to have the right types. */
export type RawObject = JsonObject & { readonly metadata?: Partial<ObjectMeta> };

export interface Manifest<K = Kind | 'Binding'> {
  /** The file's path, or `STDIN`. */
  readonly source: string;
  readonly kind: K;
  readonly raw: RawObject;
}

const TYPES = [...SIMULATED_TYPES, { kind: 'Binding', apiVersion: 'v1' } as const];

/** Go's name for the type of a JSON value. */
export function jsonTypeOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : typeof value === 'boolean' ? 'bool' : typeof value;
}

export function typeMetaProblem(documents: readonly unknown[]): string | undefined {
  const problems = new Set<string>();
  const check = (field: string, value: unknown = null): void => {
    if (typeof value !== 'string') problems.add(`${field} ${value === null ? 'not set' : "isn't string type"}`);
    else if (field === 'apiVersion' && /\/.*\//.test(value)) problems.add(`unexpected GroupVersion string: ${value}`);
  };
  for (const document of documents) {
    if (isJsonObject(document)) {
      check('apiVersion', document.apiVersion);
      check('kind', document.kind);
    } else problems.add('invalid object to validate');
  }
  const distinct = [...problems];
  return distinct.length > 1 ? `[${distinct.join(', ')}]` : distinct[0];
}

/** `name:` with nothing after it is the same as no name. Other nulls stay, since to `apply` they mean "delete". */
function withoutNullNames(document: JsonObject): RawObject {
  const { metadata } = document;
  const hasNoNull =
    isJsonObject(metadata) && metadata.name !== null && metadata.generateName !== null && metadata.namespace !== null;
  if (hasNoNull) return document;
  const isKept = ([key, value]: [string, unknown]): boolean =>
    value !== null || !['name', 'generateName', 'namespace'].includes(key);
  return { ...document, metadata: Object.fromEntries(Object.entries(document.metadata ?? {}).filter(isKept)) };
}

function metadataProblem(metadata: unknown): string | undefined {
  if (isPlainMetadata(metadata)) return undefined;
  const reader = new Reader({ sorted: true });
  // Every kind has the same metadata, so the smallest schema will do.
  reader.read(schemaOf('ConfigMap'), { metadata });
  return reader.error;
}

function undecodable(source: string, problem: string): Error {
  return new KubectlError(`unable to decode ${quote(source)}: ${problem}`);
}

/** Discovery also knows each kind in lower case, and leaves it to the server to refuse that. */
function isOfType(raw: RawObject, { kind, apiVersion }: { kind: string; apiVersion: string }): boolean {
  return apiVersion === String(raw.apiVersion ?? '') && [kind, kind.toLowerCase()].includes(String(raw.kind));
}

/** Only a kind that is not simulated has to wait, for the list of those to load. */
export function recognise(document: unknown, source: string, isItem: boolean): Manifest | Error | Promise<Error> {
  if (!isJsonObject(document)) {
    return undecodable(
      source,
      `json: cannot unmarshal ${jsonTypeOf(document)} into Go value of type unstructured.detector`,
    );
  }
  if (!document.kind) return undecodable(source, `Object 'Kind' is missing in '${toJson(document)}'`);
  const problem = metadataProblem(document.metadata);
  if (problem) return undecodable(source, problem);

  const raw = withoutNullNames(document);
  const type =
    TYPES.find(({ kind, apiVersion }) => kind === raw.kind && apiVersion === raw.apiVersion) ??
    TYPES.find((each) => isOfType(raw, each));
  return type ? { source, kind: type.kind, raw } : unknownKind(raw, source, isItem);
}

async function unknownKind(raw: RawObject, source: string, isItem: boolean): Promise<Error> {
  const [kind, apiVersion] = [String(raw.kind), String(raw.apiVersion ?? '')];
  const { servedTypes } = await import('./served-types.ts');
  const isReal = (await servedTypes()).some((type) => isOfType(raw, type));
  if (isReal) return notSimulated(`the kind ${quote(kind)} in ${quote(source)}`);

  const problem = `no matches for kind ${quote(kind)} in version ${quote(apiVersion)}`;
  if (isItem) return new ExitError(`unable to recognize ${problem}`);
  const subject = `name: ${quote(raw.metadata?.name ?? '')} namespace: ${quote(raw.metadata?.namespace ?? '')}`;
  return new KubectlError(
    `resource mapping not found for ${subject} from ${quote(source)}: ${problem}\nensure CRDs are installed first`,
  );
}
