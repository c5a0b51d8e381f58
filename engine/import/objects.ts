// From a dump's JSON to objects that the engine can hold. They skip admission and validation, which they passed on the
// real cluster, perhaps by the rules of another version.

import { isJsonObject } from '../api/manifest/json.ts';
import { keyOf, lookup } from '../api/objects.ts';
import { podSpecOf } from '../api/pods.ts';
import { formatTime } from '../api/time.ts';
import type { Kind, KubeObject, ObjectOf } from '../api/types/index.ts';
import { decode } from '../apiserver/decode.ts';
import { isFinalized } from '../apiserver/deletion.ts';
import { ApiError } from '../apiserver/errors.ts';
import { applyDefaults } from '../apiserver/kinds/defaults.ts';
import { KINDS } from '../apiserver/kinds/index.ts';
import { MAX_NODES, MAX_PODS } from '../apiserver/limits.ts';
import { randomUid } from '../sim/random.ts';
import { type Dump, DumpError } from './dump.ts';

/** The simulator makes its own. */
export const DERIVED_KINDS = ['ControllerRevision', 'Endpoints', 'EndpointSlice', 'Event', 'Lease'];

/** As kubectl names it, with its namespace: `Pod shop/web`. */
export function idOf(object: KubeObject): string {
  return `${object.kind} ${keyOf(object)}`;
}

export function ofKind<K extends Kind>(objects: readonly KubeObject[], kind: K): ObjectOf<K>[] {
  return objects.filter((object) => object.kind === kind) as ObjectOf<K>[];
}

/** What the engine cannot do without. A stored object lacks it only if the text was cut or edited. */
function missingField(object: KubeObject): string | undefined {
  const spec = podSpecOf(object);
  if (!object.metadata.name) return 'metadata.name';
  if (spec && !spec.containers?.length) return 'containers';
  if (spec && object.kind !== 'Pod' && !('spec' in object && 'selector' in object.spec)) return 'spec.selector';
  if (object.kind === 'Node' && !object.status.allocatable) return 'status.allocatable';
  if (object.kind === 'Pod' && object.spec.nodeName && !object.status.phase) return 'status.phase';
  return undefined;
}

function read(raw: unknown, at: number, onUnknown: (path: string) => void): KubeObject {
  const given = isJsonObject(raw) ? raw : {};
  const kind = String(given.kind) as Kind;
  if (!lookup(KINDS, kind)) throw new DumpError({ cause: 'notObjects' });
  const label = `${kind} ${(isJsonObject(given.metadata) && given.metadata.name) || ''}`.trim();
  let object: KubeObject;
  try {
    const warn = (message: string): void =>
      onUnknown(`${kind}.${/"(.*)"/.exec(message)?.[1]?.replace(/\[\d+\]/g, '')}`);
    object = applyDefaults(decode(kind, given, { warn }));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw new DumpError({
      cause: 'badObject',
      object: label,
      detail: error.message.replace(/^.*? handled as a \w+: /, ''),
    });
  }
  const field = missingField(object);
  if (field) throw new DumpError({ cause: 'incomplete', object: label, field });
  const { metadata } = object;
  if (KINDS[kind].namespaced) metadata.namespace ||= 'default';
  else delete metadata.namespace;
  metadata.uid ||= randomUid(0, idOf(object));
  metadata.creationTimestamp ||= formatTime(at);
  if (podSpecOf(object)) metadata.generation ??= 1;
  if (object.kind === 'Pod') object.status.phase ??= 'Pending';
  if (object.kind === 'Namespace') object.status.phase ??= 'Active';
  return object;
}

/** Of two copies of an object, the later wins. `unknownFields` gives the objects that had each. */
export function readObjects({ objects, at }: Dump): {
  objects: KubeObject[];
  unknownFields: Map<string, KubeObject[]>;
} {
  const byId = new Map<string, KubeObject>();
  const unknownFields = new Map<string, KubeObject[]>();
  const room = { Node: MAX_NODES, Pod: MAX_PODS };
  for (const [kind, limit] of Object.entries(room)) {
    const count = objects.filter((raw) => isJsonObject(raw) && raw.kind === kind).length;
    if (count > limit) throw new DumpError({ cause: 'tooMany', kind, count, limit });
  }
  for (const raw of objects) {
    if (isJsonObject(raw) && DERIVED_KINDS.includes(String(raw.kind))) continue;
    const paths: string[] = [];
    const object = read(raw, at, (path) => paths.push(path));
    for (const path of paths) {
      if (!unknownFields.get(path)?.push(object)) unknownFields.set(path, [object]);
    }
    if (!isFinalized(object)) byId.set(idOf(object), object);
  }
  return { objects: [...byId.values()], unknownFields };
}
