import { MAX_DEPTH, tooDeep } from '../../api/manifest/errors.ts';
import { isJsonObject, type JsonObject } from '../../api/manifest/json.ts';
import { findJsonFault } from '../../api/manifest/json-syntax.ts';
import { quote } from '../../api/quote.ts';
import type { Draft, Kind, KubeObject } from '../../api/types/index.ts';
import { type DecodeOptions, decode, undecodable } from '../../apiserver/decode.ts';
import { ApiError } from '../../apiserver/errors.ts';
import { schemaOf } from '../../apiserver/schema/index.ts';
import type { WriteOptions } from '../../apiserver/server.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { ExitError, KubectlError } from '../errors.ts';
import { goText } from '../jsonpath/go-values.ts';
import { toJson } from '../printers/json.ts';
import { jsonTypeOf } from '../recognise.ts';
import type { Subresource } from '../subresource.ts';
import { PatchError } from './errors.ts';
import { jsonPatch } from './json-patch.ts';
import { mergePatch } from './merge-patch.ts';
import { SET_ORDER, strategicMerge } from './strategic-merge.ts';

export type Patch =
  | { readonly type: 'strategic' | 'merge'; readonly body: JsonObject }
  | { readonly type: 'json'; readonly body: readonly unknown[] };

export interface PatchOptions extends WriteOptions, DecodeOptions {
  readonly subresource?: Subresource;
}

export function isPatchType(text: string): text is Patch['type'] {
  return ['json', 'merge', 'strategic'].includes(text);
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}

/** Reads a patch's JSON, or throws the API server's BadRequest. */
export function parsePatch(type: Patch['type'], text: string): Patch {
  const refusal = (problem: string): ApiError =>
    new ApiError('BadRequest', type === 'strategic' ? problem : `error decoding patch: ${problem}`);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw refusal(findJsonFault(text).problem);
  }
  if (isTooDeep(body)) throw new KubectlError(tooDeep().message);
  body ??= type === 'json' ? [] : {};
  if (type === 'json' && Array.isArray(body)) return { type, body };
  if (type !== 'json' && isJsonObject(body)) return { type, body };
  const goType = type === 'json' ? '[]handlers.jsonPatchOp' : 'map[string]interface {}';
  throw refusal(`json: cannot unmarshal ${jsonTypeOf(body)} into Go value of type ${goType}`);
}

/** The patched copy, which nothing has checked yet. Throws a `PatchError`. */
function patched(object: { readonly kind: Kind }, patch: Patch): unknown {
  if (patch.type === 'json') return jsonPatch(object, patch.body);
  if (patch.type === 'merge') return mergePatch(object, patch.body);
  return strategicMerge(object, patch.body, schemaOf(object.kind));
}

/** As `patched`, for a patch that kubectl applies by itself. */
export function patchedLocally(object: { readonly kind: Kind }, patch: Patch): JsonObject {
  try {
    const result = patched(object, patch);
    if (isJsonObject(result)) return result;
    throw new PatchError('the patched document is not an object');
  } catch (error) {
    throw error instanceof PatchError ? new KubectlError(error.message) : error;
  }
}

/** A PATCH request: patches the live object, decodes the result, and updates it through the usual write path. */
export function sendPatch({ api }: Cluster, live: KubeObject, patch: Patch, options: PatchOptions): KubeObject {
  const draft = decodePatched(live, patch, options);
  const { name = '', namespace = live.metadata.namespace } = draft.metadata ?? {};
  if (name !== live.metadata.name) {
    const problem = `the name of the object (${name}) does not match the name on the URL (${live.metadata.name})`;
    throw new ApiError('BadRequest', problem);
  }
  if (live.metadata.namespace && namespace !== live.metadata.namespace) {
    const problem = 'the namespace of the provided object does not match the namespace sent on the request';
    throw new ApiError('BadRequest', problem);
  }
  const object = { ...draft, metadata: { ...draft.metadata, namespace: live.metadata.namespace } } as KubeObject;
  if (options.subresource === 'resize' && object.kind === 'Pod') return api.resize(object, options);
  if (options.subresource !== 'status') return api.update(object, options);
  if ('status' in object) return api.updateStatus(object as Parameters<typeof api.updateStatus>[0], options);
  throw new ApiError('NotFound', 'the server could not find the requested resource');
}

function decodePatched(live: KubeObject, patch: Patch, options: PatchOptions): Draft<Kind> {
  let raw: unknown;
  try {
    raw = patched(live, patch);
    return decode(live.kind, raw, options);
  } catch (error) {
    if (error instanceof PatchError) {
      if (patch.type !== 'json') throw new ExitError(`Error from server: ${error.message}`);
      throw new ApiError('Invalid', 'the server rejected our request due to an error in our request');
    }
    if (!(error instanceof ApiError) || error.reason !== 'BadRequest') throw error;
    const problem = error.message.replace(undecodable(live.kind, '').message, '');
    const cause =
      patch.type === 'strategic'
        ? `patch: Invalid value: ${quote(goText(leftOver(patch.body)))}: ${conversionProblem(problem)}`
        : `patch: Invalid value: ${quote(toJson(raw))}: ${problem}`;
    throw new ApiError('Invalid', ` "" is invalid: ${cause}`, { kind: '', name: '', causes: [cause] });
  }
}

/** A strategic patch's result is converted from maps, not parsed from JSON, so a wrong type is worded differently. */
function conversionProblem(problem: string): string {
  const [, json = '', goType = ''] = /^json: cannot unmarshal (\w+) .* of type (\S+)$/.exec(problem) ?? [];
  if (!json) return problem;
  const found = { number: 'int64', array: 'slice', object: 'map' }[json] ?? json;
  if (goType.startsWith('[]')) return `cannot restore slice from ${found}`;
  if (/^map|ResourceList$/.test(goType)) return `cannot restore map from ${found}`;
  if (goType.startsWith('v1.')) return `cannot restore struct from: ${found}`;
  return found === 'int64' && goType === 'string' ? 'cannot convert int64 to string' : `unrecognized type: ${goType}`;
}

/** The server's error quotes the patch after merging has used up its directives and the lists that they order. */
function leftOver(patch: unknown): unknown {
  if (!isJsonObject(patch)) return patch;
  const kept = Object.entries(patch).filter(([key]) => !key.startsWith('$') && !(SET_ORDER + key in patch));
  return Object.fromEntries(kept.map(([key, value]) => [key, leftOver(value)]));
}
