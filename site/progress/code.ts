// The code that a reader writes in a widget. `id` is `<slug>/<name>`.
import { CODE } from './records.ts';
import { keys, read, write } from './store.ts';

/** The reader's own scheduler, which the race runs too. */
export const OWN_SCHEDULER = 'write-a-scheduler/mine';

export function savedCode(id: string): string | undefined {
  return read(CODE, id)?.text;
}

export function saveCode(id: string, text: string): void {
  if (text !== savedCode(id)) write(CODE, id, { text });
}

/** The ids of older texts that an import set aside. */
export function versionsOf(id: string): string[] {
  return keys(`${CODE.name}/${id}-`).map((key) => key.slice(CODE.name.length + 1));
}
