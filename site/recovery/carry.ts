import type { Action } from '../worker/journal.ts';
import type { SessionStore } from '../worker/store.ts';
import { beforeReloading } from './events.ts';

export interface Carried {
  readonly journal: readonly Action[];
  /** Virtual seconds. */
  readonly elapsed: number;
}

/**
 * Takes a widget's or an example's cluster across a retry's reload, in the tab's history entry. Labs and the playground
 * save their own. It is a journal and not a snapshot, since the reload may bring a newer engine.
 */
export async function carryAcrossRetry(store: SessionStore): Promise<void> {
  const key = `carried ${JSON.stringify(store.source)}`;
  const keep = (carried?: Carried): void => history.replaceState({ ...history.state, [key]: carried }, '');
  let unrestored: Carried | undefined = history.state?.[key];
  beforeReloading(() => {
    const elapsed = store.state?.elapsed ?? 0;
    keep(unrestored ?? (store.journal.length > 0 ? { journal: store.journal, elapsed } : undefined));
  });
  if (!unrestored) return;
  try {
    if (!(await (await import('./restore.ts')).restore(store, unrestored))) return;
    unrestored = undefined;
    keep(undefined);
  } catch (error) {
    store.fail(error);
  }
}
