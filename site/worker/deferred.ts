// The engine cannot wait for an import. So in the built worker its large, rarely used modules are stand-ins
// (site/build/defer-modules.ts), which throw until the real one has loaded. The work is then done again.

type Functions = Readonly<Record<string, (...args: unknown[]) => unknown>>;
type Load = () => Promise<void>;

class NotLoaded extends Error {
  readonly load: Load;

  constructor(name: string, load: Load) {
    super(`${name} was called before it had loaded`);
    this.load = load;
  }
}

const unloaded = new Set<Load>();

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
      if (!module) throw new NotLoaded(name, load);
      return module[name]?.(...args);
    };
}

/** For work that cannot be taken back, such as a shell's. */
export async function loadDeferred(): Promise<void> {
  await Promise.all([...unloaded].map((load) => load()));
}

/** Does the work, and again if it needed a deferred module. `takeBack` undoes what it had changed by then. */
export async function withDeferred<T>(work: () => T | Promise<T>, takeBack?: () => void): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      // First, so that a failed download leaves nothing half done.
      takeBack?.();
      await error.load();
    }
  }
}
