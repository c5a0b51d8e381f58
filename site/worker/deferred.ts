// The engine cannot wait for an import. So in the built worker its rarely used functions are stand-ins
// (site/build/defer-modules.ts), which throw until the real one has loaded. The work is then done again.

type Functions = Readonly<Record<string, (...args: unknown[]) => unknown>>;
type Load = () => Promise<void>;

const unloaded = new Set<Load>();
/** For each call of a stand-in that threw, what it lacked. The error is no guide: the engine may catch or reword it. */
const misses: Load[] = [];

/** Gives the stand-in for each of a module's functions, by name. */
export function defer(importModule: () => Promise<Functions>): (name: string) => Functions[string] {
  let module: Functions | undefined;
  const load = async (): Promise<void> => {
    module = await importModule();
    unloaded.delete(load);
  };
  unloaded.add(load);
  return (name) =>
    (...args) => {
      if (module) return module[name]?.(...args);
      misses.push(load);
      throw new Error(`${name} was called before it had loaded`);
    };
}

/** For work that cannot be taken back, such as a shell's. */
export async function loadDeferred(): Promise<void> {
  await Promise.all([...unloaded].map((load) => load()));
}

/** Does the work, and again if it needed a deferred module. `takeBack` undoes what it had changed by then. */
export async function withDeferred<T>(work: () => T | Promise<T>, takeBack?: () => void): Promise<T> {
  for (;;) {
    const before = misses.length;
    try {
      const result = await work();
      if (misses.length === before) return result;
    } catch (error) {
      if (misses.length === before) throw error;
    }
    // First, so that a failed download leaves nothing half done.
    takeBack?.();
    await Promise.all(misses.slice(before).map((load) => load()));
  }
}
