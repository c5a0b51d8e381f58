import { type IFileSystem, InMemoryFs, MountableFs } from 'just-bash';
import { MAX_FILE_BYTES, tooLarge } from '../api/manifest/limits.ts';
import { LimitError } from '../sim/simulation.ts';
import { ENDLESS_DEVICES } from './devices.ts';

type Arguments<Method extends 'readFile' | 'writeFile' | 'appendFile'> = Parameters<IFileSystem[Method]>;

/** just-bash's tools report any failure to read as a missing file, so a limit is also made known this way. */
export type OnLimit = (error: LimitError) => void;

/** The methods with which bash finds a program. Each looks at one path only. */
const LOOKUPS = new Set<string | symbol>(['exists', 'stat', 'lstat']);

/**
 * A folder such as /bin. just-bash writes a stub there for each of its hundred commands, which is most of the cost
 * of starting it. This folder puts off each write until something looks at the file.
 */
function programFolder(): InMemoryFs {
  const folder = new InMemoryFs();
  const stubs = new Map<string, string | Uint8Array>();
  const defer = (path: string, text: string | Uint8Array): void => void stubs.set(path, text);
  const write = (path: string): void => {
    const text = stubs.get(path);
    if (text === undefined) return;
    stubs.delete(path);
    folder.writeFileSync(path, text);
  };
  return new Proxy(folder, {
    get(_, name) {
      if (name === 'writeFileSync') return defer;
      const member: unknown = Reflect.get(folder, name);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]): unknown => {
        for (const path of LOOKUPS.has(name) ? [String(args[0])] : stubs.keys()) write(path);
        return member.apply(folder, args);
      };
    },
  });
}

/** A disk as one session sees it, with folders of its own for what just-bash writes as it starts. */
export class SessionFs extends MountableFs {
  readonly #programs = ['/bin', '/usr/bin'].map((path) => ({ path, prefix: `${path}/`, folder: programFolder() }));

  readonly #onLimit: OnLimit | undefined;

  constructor(disk: IFileSystem, onLimit?: OnLimit) {
    super({ base: disk });
    this.#onLimit = onLimit;
    for (const { path, folder } of this.#programs) this.mount(path, folder);
    this.mount('/proc', new InMemoryFs());
  }

  /** Only just-bash's start writes synchronously, and its paths need no resolving. */
  override writeFileSync(path: string, content: string | Uint8Array): void {
    const programs = this.#programs.find(({ prefix }) => path.startsWith(prefix));
    if (programs) programs.folder.writeFileSync(path.slice(programs.path.length), content);
    else super.writeFileSync(path, content);
  }

  override async readFile(...args: Arguments<'readFile'>): Promise<string> {
    await this.#checkRead(args[0]);
    return super.readFile(...args);
  }

  override async readFileBuffer(path: string): Promise<Uint8Array> {
    await this.#checkRead(path);
    return super.readFileBuffer(path);
  }

  override async readFileBytes(path: string): ReturnType<MountableFs['readFileBytes']> {
    await this.#checkRead(path);
    return super.readFileBytes(path);
  }

  override async writeFile(...args: Arguments<'writeFile'>): Promise<void> {
    const [path, content] = args;
    if (content.length > MAX_FILE_BYTES && !path.startsWith('/dev/')) this.#refuse(tooLarge(path));
    return super.writeFile(...args);
  }

  override async appendFile(...args: Arguments<'appendFile'>): Promise<void> {
    const [path, content] = args;
    if (!path.startsWith('/dev/') && (await this.#sizeOf(path)) + content.length > MAX_FILE_BYTES) {
      this.#refuse(tooLarge(path));
    }
    return super.appendFile(...args);
  }

  async #sizeOf(path: string): Promise<number> {
    return (await this.exists(path)) ? (await this.stat(path)).size : 0;
  }

  async #checkRead(path: string): Promise<void> {
    if (ENDLESS_DEVICES.includes(path)) this.#refuse(`reading ${path} is not simulated: it never ends`);
    if ((await this.#sizeOf(path)) > MAX_FILE_BYTES) this.#refuse(tooLarge(path));
  }

  #refuse(message: string): never {
    const error = new LimitError(message);
    this.#onLimit?.(error);
    throw error;
  }
}
