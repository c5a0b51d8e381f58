import { type IFileSystem, InMemoryFs, MountableFs } from 'just-bash';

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

  constructor(disk: IFileSystem) {
    super({ base: disk });
    for (const { path, folder } of this.#programs) this.mount(path, folder);
    this.mount('/proc', new InMemoryFs());
  }

  /** Only just-bash's start writes synchronously, and its paths need no resolving. */
  override writeFileSync(path: string, content: string | Uint8Array): void {
    const programs = this.#programs.find(({ prefix }) => path.startsWith(prefix));
    if (programs) programs.folder.writeFileSync(path.slice(programs.path.length), content);
    else super.writeFileSync(path, content);
  }
}
