// A scenario's pods repeat each other, often farther apart than gzip looks. So a part that was seen before is written
// as a reference to it.

const REFERENCE = '\0';
/** In characters of JSON. Gzip does better on what is shorter. */
const SHORTEST = 40;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** JSON data as JSON text. A reference counts objects and arrays in the order in which they end. */
export function pack(data: unknown): string {
  const numbers = new Map<string, number>();
  let count = 0;
  function write(value: unknown): unknown {
    if (!isObject(value)) return value;
    if (REFERENCE in value) throw new Error('a scenario may not have NUL as a key');
    const text = JSON.stringify(value);
    if (numbers.has(text)) return { [REFERENCE]: numbers.get(text) };
    const written = Array.isArray(value)
      ? value.map(write)
      : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, write(each)]));
    if (text.length >= SHORTEST) numbers.set(text, count);
    count++;
    return written;
  }
  return JSON.stringify(write(data));
}

/** Equal parts come back as one object, as they mostly are in a cluster, which never changes a value in place. */
export function unpack<T>(text: string): T {
  const parts: unknown[] = [];
  function read(value: Record<string, unknown>): unknown {
    if (REFERENCE in value) return parts[value[REFERENCE] as number];
    for (const key of Object.keys(value)) {
      const each = value[key];
      if (isObject(each)) value[key] = read(each);
    }
    parts.push(value);
    return value;
  }
  return read(JSON.parse(text)) as T;
}
