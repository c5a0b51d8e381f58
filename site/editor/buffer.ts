import type { EditRequest, Saves } from '#engine/shell/host.ts';

/** The file in an editor: its name, and what has been saved. */
export class Buffer {
  /** Empty until a file that was opened with no name is saved. */
  path: string;
  saves: Saves = [];
  #saved: string;

  constructor({ path, text }: EditRequest) {
    this.path = path;
    // CodeMirror reads every kind of line end as a newline.
    this.#saved = text.replace(/\r\n?/g, '\n');
  }

  isSavedAs(text: string): boolean {
    return text === this.#saved;
  }

  /** Another path makes a copy, unless `renames`. */
  save(text: string, path: string, renames = false): void {
    if (renames || this.path === '') this.path = path;
    if (path === this.path) this.#saved = text;
    this.saves = [...this.saves.filter((earlier) => earlier.path !== path), { path, text }];
  }
}
