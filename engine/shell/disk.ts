import { type IFileSystem, InMemoryFs } from 'just-bash';
import { MANIFEST_FOLDER } from '../kubelet/config.ts';
import type { Machines } from '../kubelet/index.ts';

type Arguments<Method extends 'writeFile' | 'appendFile' | 'rm' | 'cp' | 'mv'> = Parameters<IFileSystem[Method]>;

/** A node's disk as a file system. The machine holds the truth, so a snapshot of the cluster includes it. */
export class Disk extends InMemoryFs {
  readonly #node: string;
  readonly #machines: () => Machines;
  #known: Readonly<Record<string, string>> = {};

  constructor(node: string, machines: () => Machines) {
    super();
    this.#node = node;
    this.#machines = machines;
    for (const folder of ['/tmp', '/opt', MANIFEST_FOLDER]) this.mkdirSync(folder, { recursive: true });
  }

  /** Takes in what changed behind the shell's back, as by an undo or a widget. */
  async refresh(): Promise<void> {
    const [known, files] = [this.#known, this.#stored()];
    this.#known = files;
    if (known === files) return;
    for (const path of Object.keys(known)) if (!(path in files)) await super.rm(path, { force: true });
    for (const [path, text] of Object.entries(files)) if (known[path] !== text) await super.writeFile(path, text);
  }

  override async writeFile(...args: Arguments<'writeFile'>): Promise<void> {
    await super.writeFile(...args);
    await this.#save(args[0]);
  }

  override async appendFile(...args: Arguments<'appendFile'>): Promise<void> {
    await super.appendFile(...args);
    await this.#save(args[0]);
  }

  override async rm(...args: Arguments<'rm'>): Promise<void> {
    await super.rm(...args);
    await this.#save(args[0]);
  }

  override async cp(...args: Arguments<'cp'>): Promise<void> {
    await super.cp(...args);
    await this.#save(args[1]);
  }

  override async mv(...args: Arguments<'mv'>): Promise<void> {
    await super.mv(...args);
    await this.#save(args[0]);
    await this.#save(args[1]);
  }

  #stored(): Readonly<Record<string, string>> {
    return this.#machines().get(this.#node)?.files ?? {};
  }

  /** Tells the machine about a file, or about all that is in a folder. */
  async #save(changed: string): Promise<void> {
    const machines = this.#machines();
    if (!machines.get(this.#node)) return;
    const stored = this.#stored();
    for (const path of new Set([...this.getAllPaths(), ...Object.keys(stored)])) {
      if (path !== changed && !path.startsWith(`${changed}/`)) continue;
      const isFile = (await this.exists(path)) && (await this.stat(path)).isFile;
      const text = isFile ? await this.readFile(path) : undefined;
      if (text === stored[path]) continue;
      if (text === undefined) machines.removeFile(this.#node, path);
      else machines.writeFile(this.#node, path, text);
    }
    this.#known = this.#stored();
  }
}
