// From a file's bytes to the objects in it, or to the reason why it is not a dump.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { findDamage } from '../api/manifest/damage.ts';
import { isJsonObject, type JsonObject } from '../api/manifest/json.ts';
import { MAX_FILE_BYTES } from '../api/manifest/limits.ts';
import { ManifestSyntaxError, readDocuments } from '../api/manifest/read.ts';
import { lookup } from '../api/objects.ts';
import { KINDS } from '../apiserver/kinds/index.ts';
import { cleanText, splitOutputs } from './clean-text.ts';
import { damageKind } from './damage-kinds.ts';
import { type Dump, DumpError } from './dump.ts';
import { podAround } from './fragment.ts';
import { momentOf } from './moment.ts';
import { DERIVED_KINDS } from './objects.ts';

const MAX_OTHER_LINES = 20;

/** Call before reading a file, so that a huge one is refused at once. */
export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new DumpError({ cause: 'tooLarge', megabytes: MAX_FILE_BYTES / 1e6 });
}

/** kubectl sorts a List's keys, so that `kind` comes after the items. */
function isCutShort(text: string): boolean {
  return /^apiVersion: v1\nitems:/m.test(text) && !/^kind: /m.test(text);
}

/** A terminal's scrollback keeps the end of a long output, and loses the line that opens the items. */
function lacksStart(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/^(?:kind: List| {2,4}"kind": "List",?)$/gm) > count(/^(?:items|[ {]{1,4}"items"):/gm);
}

function refuseDamage(text: string, linesAbove = 0): void {
  const [damage] = findDamage(text);
  if (!damage) return;
  const { line, cause: detail } = damage;
  throw new DumpError({ cause: 'damage', line: line + linesAbove, kind: damageKind(detail), detail });
}

function documentsIn({ text, linesAbove }: { text: string; linesAbove: number }): unknown[] {
  if (isCutShort(text.slice(text.lastIndexOf('\n---') + 1))) throw new DumpError({ cause: 'truncated' });
  try {
    return readDocuments(text);
  } catch (error) {
    if (!(error instanceof ManifestSyntaxError)) throw error;
    refuseDamage(text, linesAbove);
    if (/unexpected (?:EOF|end of)/.test(error.message)) throw new DumpError({ cause: 'truncated' });
    throw new DumpError({
      cause: 'syntax',
      line: error.fileLine && error.fileLine + linesAbove,
      detail: error.message,
    });
  }
}

/** The API's own lists, such as a PodList, name the kind once for all their items. */
function itemsOf(document: unknown): unknown[] {
  if (Array.isArray(document)) return document.flatMap(itemsOf);
  if (!isJsonObject(document) || !('items' in document)) return [document];
  if (!/List$/.test(String(document.kind))) throw new DumpError({ cause: 'truncated' });
  const [kind, { apiVersion, items }] = [String(document.kind).replace(/List$/, ''), document];
  return [items ?? []]
    .flat()
    .flatMap((item) => itemsOf(kind && isJsonObject(item) ? { apiVersion, kind, ...item } : item));
}

function isObject(item: unknown): item is JsonObject & { metadata: JsonObject } {
  return isJsonObject(item) && typeof item.kind === 'string' && isJsonObject(item.metadata);
}

/** Whether an API server has stored it. `--dry-run` leaves an empty status and a null time. */
function wasStored({ metadata, status }: JsonObject & { metadata: JsonObject }): boolean {
  return Boolean(
    metadata.uid || metadata.creationTimestamp || (isJsonObject(status) && (status.phase || status.conditions)),
  );
}

function groupOf(apiVersion: unknown): string {
  return String(apiVersion).split('/').at(-2) ?? '';
}

/** Its name in the report, unless it is imported. A custom resource can share a built-in kind's name. */
function otherKindOf({ kind, apiVersion }: JsonObject): string | undefined {
  const [name, group] = [String(kind), groupOf(apiVersion)];
  const known = lookup(KINDS, name);
  if (known && (!apiVersion || group === groupOf(known.apiVersion)))
    return DERIVED_KINDS.includes(name) ? name : undefined;
  return group ? `${name}.${group}` : name;
}

function refuseNothing(otherLines: readonly string[]): never {
  const detail = otherLines.find((line) => /^(?:error|The connection|Unable to connect)/i.test(line));
  if (detail) throw new DumpError({ cause: 'kubectlError', detail });
  throw new DumpError({ cause: otherLines.every((line) => line.startsWith('No resources')) ? 'empty' : 'notObjects' });
}

/** Reads what `kubectl get -o yaml` or `-o json` printed. Throws a `DumpError`. */
export function readDump(bytes: Uint8Array): Dump {
  checkSize(bytes.length);
  const whole = legacyHookDecode(bytes);
  if (whole.slice(0, 100).includes('\0')) refuseDamage(whole.slice(0, 100));
  // Each file that was joined into this one may have brought a byte order mark.
  const { text, otherLines } = cleanText(whole.replace(/^\ufeff/gm, ''));
  if (lacksStart(text)) throw new DumpError({ cause: 'truncated' });
  const documents = splitOutputs(text).flatMap(documentsIn);
  const manifest = documents.length === 1 ? podAround(documents[0]) : undefined;
  if (manifest) throw new DumpError({ cause: 'fragment', manifest });
  const items = documents.flatMap(itemsOf);
  if (items.length === 0) refuseNothing(otherLines);
  if (!items.every(isObject)) {
    refuseDamage(text);
    throw new DumpError({
      cause: items.slice(0, -1).some(isObject) && !isObject(items.at(-1)) ? 'truncated' : 'notObjects',
    });
  }
  if (!items.some(wasStored)) throw new DumpError({ cause: 'manifest', manifest: text });

  const objects: object[] = [];
  const otherKinds = new Map<string, number>();
  for (const item of items) {
    const other = otherKindOf(item);
    const { managedFields: _bulk, ...metadata } = item.metadata;
    if (other) otherKinds.set(other, (otherKinds.get(other) ?? 0) + 1);
    else objects.push({ ...item, metadata });
  }
  if (objects.length === 0) throw new DumpError({ cause: 'otherKinds', kinds: [...otherKinds.keys()] });
  return {
    objects,
    at: momentOf(items),
    otherKinds: Object.fromEntries(otherKinds),
    otherLines: otherLines.slice(0, MAX_OTHER_LINES).map((line) => line.slice(0, 300)),
  };
}
