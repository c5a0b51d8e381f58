import { fieldsOf, type SchemaField, type SchemaType, typeNamed } from './index.ts';
import { copyPlainMetadata, isPlainMetadata } from './plain-metadata.ts';
import { MalformedValue, readScalar, TypeMismatch } from './scalars.ts';

type Struct = Record<string, unknown>;

export interface ReadOptions {
  /** Visits keys in alphabetical order, as kubectl sends them, which decides the order of errors. */
  readonly sorted?: boolean;
  /** Called with each finished copy of a struct of that name, innermost first. */
  readonly defaults?: Readonly<Record<string, (struct: never) => void>>;
}

const STRING = typeNamed('string');
const METADATA = typeNamed('ObjectMeta');
const SHORT_LIST = 16;

const filledFields = new Map<SchemaType, SchemaField[]>();

function alwaysPresent(type: SchemaType): SchemaField[] {
  let list = filledFields.get(type);
  if (!list) {
    list = [...fieldsOf(type).values()].filter(({ presence }) => presence === 'always');
    filledFields.set(type, list);
  }
  return list;
}

function goName({ shape, name, element }: SchemaType): string {
  if (!element) return /^[A-Z]/.test(name) ? `v1.${name}` : name;
  if (shape === 'list') return `[]${goName(element)}`;
  return element.name === 'Quantity' ? 'v1.ResourceList' : `map[string]${goName(element)}`;
}

function isEmpty({ shape, name }: SchemaType, value: unknown): boolean {
  if (shape === 'list') return (value as unknown[]).length === 0;
  if (shape !== 'map') return !value && name !== 'IntOrString';
  for (const _ in value as Struct) return false;
  return true;
}

/** For a struct's few keys, insertion is several times faster than `sort`, which allocates. */
function sortKeys(keys: string[]): string[] {
  if (keys.length > SHORT_LIST) return keys.sort();
  for (let end = 1; end < keys.length; end++) {
    const key = keys[end] as string;
    let at = end;
    for (; at > 0 && (keys[at - 1] as string) > key; at--) keys[at] = keys[at - 1] as string;
    keys[at] = key;
  }
  return keys;
}

function holdsOnlyStrings(map: Struct): boolean {
  for (const key in map) if (typeof map[key] !== 'string') return false;
  return true;
}

/** Copies a value as a round trip through Kubernetes' Go types does, and notes what does not fit them. */
export class Reader {
  readonly unknownFields: string[] = [];
  /** Why the value cannot be read at all. */
  error: string | undefined;
  #aborted = false;
  readonly #options: ReadOptions;
  readonly #path: (string | number)[] = [];
  #struct = '';

  constructor(options: ReadOptions) {
    this.#options = options;
  }

  /** Whatever `value` shares with `known`, an earlier result, is shared by the copy too. */
  read(type: SchemaType, value: unknown, known?: unknown): unknown {
    if (known !== undefined && value === known) return known;
    if (type === METADATA && isPlainMetadata(value)) return copyPlainMetadata(value);
    try {
      if (type.shape === 'scalar') return readScalar(type.name, value);
      const isList = type.shape === 'list';
      const given = value ?? (isList ? [] : {});
      if (typeof given !== 'object' || Array.isArray(given) !== isList) throw new TypeMismatch(given, goName(type));
      if (!type.element) return this.#readStruct(type, given as Struct, known as Struct | undefined);
      return isList ? this.#readList(type.element, given as unknown[]) : this.#readMap(type.element, given as Struct);
    } catch (error) {
      this.#fail(error, type);
      return undefined;
    }
  }

  /** Go reports the first mismatch, unless a type with a parser of its own fails, which ends decoding there. */
  #fail(error: unknown, type: SchemaType): void {
    if (!(error instanceof TypeMismatch || error instanceof MalformedValue)) throw error;
    const aborts = ['Quantity', 'IntOrString', 'Time', 'MicroTime'].includes(type.name);
    if (this.#aborted || (this.error !== undefined && !aborts)) return;
    this.#aborted = aborts;
    const field = [this.#struct, ...this.#path.filter((step) => typeof step === 'string')].join('.');
    this.error =
      error instanceof TypeMismatch
        ? `json: cannot unmarshal ${error.found} into Go ${field ? `struct field ${field}` : 'value'} of type ${error.goType}`
        : error.message;
  }

  #keys(value: Struct): string[] {
    const keys = Object.keys(value);
    return this.#options.sorted ? sortKeys(keys) : keys;
  }

  #readList(element: SchemaType, items: unknown[]): unknown[] {
    return items.map((item, index) => {
      this.#path.push(index);
      const copy = this.read(element, item);
      this.#path.pop();
      return copy;
    });
  }

  #readMap(element: SchemaType, map: Struct): Struct {
    // Spreading makes every key an own property, so that assigning to `__proto__` sets only a key.
    const copy = { ...map };
    if (element === STRING && holdsOnlyStrings(map)) return copy;
    for (const key of this.#keys(map)) {
      if (map[key] === undefined) delete copy[key];
      else copy[key] = this.read(element, map[key]);
    }
    return copy;
  }

  #readStruct(type: SchemaType, struct: Struct, known: Struct | undefined): Struct {
    const fields = fieldsOf(type);
    const outer = this.#struct;
    const copy: Struct = {};
    this.#struct = type.name;
    for (const key of this.#keys(struct)) {
      const field = fields.get(key);
      const value = struct[key];
      if (value === undefined || (field && value === null)) continue;
      if (field?.type === STRING && typeof value === 'string') {
        if (value !== '' || field.presence !== 'omitEmpty') copy[key] = value;
        continue;
      }
      this.#path.push(key);
      if (field) {
        const read = this.read(field.type, value, known?.[key]);
        if (read !== undefined && (field.presence !== 'omitEmpty' || !isEmpty(field.type, read))) copy[key] = read;
      } else {
        const steps = this.#path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
        this.unknownFields.push(steps.join('').slice(1));
      }
      this.#path.pop();
    }
    for (const field of alwaysPresent(type)) copy[field.name] ??= this.read(field.type, undefined);
    this.#struct = outer;
    if (this.error === undefined) this.#options.defaults?.[type.name]?.(copy as never);
    return copy;
  }
}
