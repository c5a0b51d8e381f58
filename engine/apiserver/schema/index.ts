// The fields of every simulated kind. A generated struct is a list of `name:type:patchStrategy:mergeKey`, in which
// the type is `string` unless given, `[]T` is a list and `{}T` a map. A name may end in a presence mark.
import { lookup } from '../../api/objects.ts';
import type { Kind } from '../../api/types/index.ts';
import { STRUCTS } from './generated/structs.ts';

export interface SchemaType {
  readonly shape: 'struct' | 'list' | 'map' | 'scalar';
  /** Go's name for a struct or a scalar: `PodSpec`, `int32`, `Quantity`. */
  readonly name: string;
  /** What a list or a map holds. */
  readonly element?: SchemaType;
}

export interface SchemaField {
  readonly name: string;
  readonly type: SchemaType;
  /** `always` (marked `!`) is filled in when absent; `pointer` (`*`) keeps a zero; `omitEmpty` drops one. */
  readonly presence: 'always' | 'pointer' | 'omitEmpty';
  /** For a strategic merge patch: any of `merge`, `retainKeys` and `replace`. */
  readonly patchStrategy: readonly string[];
  readonly mergeKey?: string;
}

const structs = { ...STRUCTS };
const types = new Map<string, SchemaType>();
const fields = new Map<SchemaType, ReadonlyMap<string, SchemaField>>();

/** Adds the types of a file format that the API server does not serve. */
export function addStructs(more: Readonly<Record<string, string>>): void {
  Object.assign(structs, more);
}

export function typeNamed(name: string): SchemaType {
  let type = types.get(name);
  if (!type) {
    if (name.startsWith('[]')) type = { shape: 'list', name, element: typeNamed(name.slice(2)) };
    else if (name.startsWith('{}')) type = { shape: 'map', name, element: typeNamed(name.slice(2)) };
    else type = { shape: lookup(structs, name) ? 'struct' : 'scalar', name };
    types.set(name, type);
  }
  return type;
}

function parseField(text: string): SchemaField {
  const [head = '', type, strategy, mergeKey] = text.split(':');
  return {
    name: head.replace(/[!*]$/, ''),
    type: typeNamed(type || 'string'),
    presence: head.endsWith('!') ? 'always' : head.endsWith('*') ? 'pointer' : 'omitEmpty',
    patchStrategy: strategy ? strategy.split(',') : [],
    mergeKey,
  };
}

export function schemaOf(kind: Kind | 'Binding'): SchemaType {
  return typeNamed(kind);
}

/** A struct's fields, in alphabetical order. Other types have none. */
export function fieldsOf(type: SchemaType): ReadonlyMap<string, SchemaField> {
  let parsed = fields.get(type);
  if (!parsed) {
    const list = lookup(structs, type.name)?.split(' ').map(parseField) ?? [];
    parsed = new Map(list.map((field) => [field.name, field]));
    fields.set(type, parsed);
  }
  return parsed;
}

/** A field of a struct, or any key of a map. */
export function fieldOf(type: SchemaType | undefined, name: string): SchemaField | undefined {
  if (type?.shape === 'map' && type.element) {
    return { name, type: type.element, presence: 'pointer', patchStrategy: [] };
  }
  return type && fieldsOf(type).get(name);
}
