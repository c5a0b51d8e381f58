import { canonicalQuantity, QuantityError } from '../../api/quantity.ts';
import { formatTime } from '../../api/time.ts';

/** The value is not of this Go type. */
export class TypeMismatch extends Error {
  readonly found: string;
  readonly goType: string;

  constructor(value: unknown, goType: string) {
    super();
    const json = Array.isArray(value) ? 'array' : typeof value === 'boolean' ? 'bool' : typeof value;
    this.found = json === 'number' && goType.startsWith('int') ? `number ${value}` : json;
    this.goType = goType;
  }
}

/** The value is of the right JSON type and cannot be parsed. */
export class MalformedValue extends Error {}

const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

function readInteger(value: unknown, goType: string): number {
  const bound = goType === 'int32' ? 2 ** 31 : 2 ** 63;
  if (typeof value === 'number' && Number.isInteger(value) && value >= -bound && value < bound) return value;
  throw new TypeMismatch(value, goType);
}

function readString(value: unknown, goType = 'string'): string {
  if (typeof value === 'string') return value;
  throw new TypeMismatch(value, goType);
}

function readQuantity(value: unknown): string {
  try {
    return canonicalQuantity(typeof value === 'string' ? value.trim() : JSON.stringify(value));
  } catch (error) {
    throw error instanceof QuantityError ? new MalformedValue(error.message) : error;
  }
}

function readTime(value: unknown): string {
  const text = readString(value);
  if (RFC_3339.test(text) && !Number.isNaN(Date.parse(text))) return text;
  const quoted = JSON.stringify(text);
  throw new MalformedValue(`parsing time ${quoted} as "2006-01-02T15:04:05Z07:00": cannot parse ${quoted} as "2006"`);
}

function readBytes(value: unknown): string {
  const text = readString(value, '[]uint8').replace(/[\r\n]/g, '');
  const stray = text.search(/[^A-Za-z0-9+/=]/);
  if (stray < 0 && text.length % 4 === 0) return text;
  throw new MalformedValue(`illegal base64 data at input byte ${stray < 0 ? text.length - (text.length % 4) : stray}`);
}

/** The value as Go would read it and write it back. Null reads as the type's zero. */
export function readScalar(type: string, value: unknown): unknown {
  switch (type) {
    case 'string':
      return readString(value ?? '');
    case 'int32':
    case 'int64':
      return readInteger(value ?? 0, type);
    case 'float32':
      if (typeof (value ?? 0) !== 'number') throw new TypeMismatch(value, type);
      return value ?? 0;
    case 'bool':
      if (typeof (value ?? false) !== 'boolean') throw new TypeMismatch(value, type);
      return value ?? false;
    case 'Quantity':
      return readQuantity(value ?? 0);
    case 'IntOrString':
      return typeof value === 'string' ? value : readInteger(value ?? 0, 'int32');
    case 'Time':
      return formatTime(Date.parse(readTime(value)));
    case 'MicroTime':
      return readTime(value);
    case 'byte':
      return readBytes(value ?? '');
    case 'RawExtension':
    case 'FieldsV1':
      return value;
    default:
      return readString(value ?? '', `v1.${type}`);
  }
}
