import { InMemoryFs } from 'just-bash';
import type { FileBytes } from './session.ts';

/** A session's working folder. */
export class Folder extends InMemoryFs {
  #lastRead: FileBytes = {};

  /** All the files, if any has changed since the last call. A write replaces a file's bytes, so none are compared. */
  async readIfChanged(): Promise<FileBytes | undefined> {
    const entries: [string, Uint8Array][] = [];
    for (const path of this.getAllPaths().sort()) {
      if ((await this.lstat(path)).isFile) entries.push([path.slice(1), await this.readFileBuffer(path)]);
    }
    const last = this.#lastRead;
    if (entries.length === Object.keys(last).length && entries.every(([path, bytes]) => last[path] === bytes)) return;
    this.#lastRead = Object.fromEntries(entries);
    return this.#lastRead;
  }
}
