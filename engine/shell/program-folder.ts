import { InMemoryFs } from 'just-bash';

/** The methods with which bash finds a program. Each looks at one path only. */
const LOOKUPS = new Set<string | symbol>(['exists', 'stat', 'lstat']);

/**
 * A folder such as /bin. just-bash writes a stub there for each of its hundred commands, which is most of the cost
 * of starting it. This folder puts off each write until something looks at the file.
 */
export function programFolder(): InMemoryFs {
  const folder = new InMemoryFs();
  const stubs = new Map<string, string>();
  const defer = (path: string, text: string): void => void stubs.set(path, text);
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
