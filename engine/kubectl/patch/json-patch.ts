import { applyPatch, type Operation, Pointer } from 'rfc6902';
import { isJsonObject } from '../../api/manifest/json.ts';
import { goText } from '../jsonpath/go-values.ts';
import { PatchError } from './errors.ts';

/** Copies can double an object at every step. The API server has the same bound. */
const MAX_COPIED_BYTES = 3 * 1024 * 1024;

/** The library skips keys such as `constructor` and `__proto__`, so every key wears this prefix while it works. */
const KEY_PREFIX = '.';

function renamed(value: unknown, rename: (key: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => renamed(item, rename));
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(entries.map(([key, field]) => [rename(key), renamed(field, rename)]));
}

function prefixed(value: unknown): unknown {
  return renamed(value, (key) => KEY_PREFIX + key);
}

/** RFC 6902, as the API server reads it. Changes neither argument. */
export function jsonPatch(target: unknown, operations: readonly unknown[]): unknown {
  // The wrapper lets an operation on the empty path replace the whole document.
  const document = { root: prefixed(target) };
  let copied = 0;
  for (const operation of operations) {
    if (!isJsonObject(operation)) throw new PatchError(`invalid operation ${goText(operation)}`);
    const path = resolvePath(document, operation.path, operation.op === 'add');
    const from = 'from' in operation ? resolvePath(document, operation.from, false) : undefined;
    if (from && operation.op === 'copy') copied += JSON.stringify(Pointer.fromJSON(from).get(document) ?? '').length;
    if (copied > MAX_COPIED_BYTES) throw new PatchError('the copy operations make the object too large');
    // Kubernetes lets `replace` set a key that is absent, though the RFC does not.
    const setsKey = operation.op === 'replace' && isJsonObject(Pointer.fromJSON(path).evaluate(document).parent);
    const step = { value: prefixed(operation.value ?? null), op: setsKey ? 'add' : operation.op, path, from };
    if (applyPatch(document, [step as Operation])[0]) {
      throw new PatchError(`${goText(operation.op)} operation does not apply: ${goText(operation.path)}`);
    }
  }
  return renamed(document.root, (key) => key.slice(KEY_PREFIX.length));
}

/** Kubernetes also counts a negative index from the end of a list. */
function resolvePath(document: object, path: unknown, inserts: boolean): string {
  if (typeof path !== 'string' || !/^(\/|$)/.test(path)) throw new PatchError(`invalid path ${goText(path)}`);
  const pointer = new Pointer(['', 'root']);
  for (const token of Pointer.fromJSON(path).tokens.slice(1)) {
    const parent: unknown = pointer.get(document);
    const isContainer = Array.isArray(parent) ? /^(-|-?\d+)$/.test(token) : isJsonObject(parent);
    if (!isContainer) throw new PatchError(`doc is missing path: ${path}`);
    const fromEnd = Array.isArray(parent) && /^-\d+$/.test(token);
    const key = Array.isArray(parent) ? token : KEY_PREFIX + token;
    pointer.push(fromEnd ? String(parent.length + Number(token) + Number(inserts)) : key);
  }
  return pointer.toString();
}
