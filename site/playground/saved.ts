import { newId } from '../progress/labs.ts';
import { type Kept, PLAYGROUND } from '../progress/records.ts';
import { keys, peek, read, remove, storedText, write } from '../progress/store.ts';

export type { Kept };

export interface SavedPlayground {
  readonly id: string;
  readonly savedAt: number;
  readonly kept: Kept;
}

/** Browsers store about five million characters, and the reader's other progress must fit too. */
const MAX_CHARACTERS = 2_000_000;

const keyOf = (id: string): string => `${PLAYGROUND.name}/${id}`;
/** What the reader made. Time alone is not worth a second copy. */
const workIn = (kept: Kept | undefined): string | undefined => kept && JSON.stringify([kept.actions, kept.draft]);

/** The newest first. */
export function savedPlaygrounds(): SavedPlayground[] {
  return keys(keyOf(''))
    .flatMap((key) => {
      const id = key.slice(keyOf('').length);
      const record = read(PLAYGROUND, id);
      return record ? { id, savedAt: record.savedAt, kept: record } : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const forget = (id: string): void => remove([keyOf(id)]);

/** Saves one playground. If another tab has changed or removed its record, new work goes on under a new id. */
export class Keeper {
  id: string;
  /** Whether storage took the latest save. */
  isStored = true;
  readonly #startSize: number;
  #known?: string;

  /** With an `id`, `first` is the record that is stored under it. */
  constructor(first: Kept, id?: string) {
    this.id = id ?? newId();
    this.#known = id === undefined ? undefined : workIn(first);
    this.#startSize = JSON.stringify(first.start).length;
  }

  save(kept: Kept): void {
    const work = workIn(kept) ?? '';
    if (this.#startSize + work.length > MAX_CHARACTERS) {
      this.isStored = false;
      return;
    }
    if (workIn(peek(PLAYGROUND, this.id)) !== this.#known) {
      if (work === this.#known) return;
      this.id = newId();
    }
    this.#known = work;
    const record = write(PLAYGROUND, this.id, kept);
    this.isStored = storedText(keyOf(this.id)) === JSON.stringify(record);
  }
}
