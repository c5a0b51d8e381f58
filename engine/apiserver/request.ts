import type { KubeObject } from '../api/types/index.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { Store } from './store.ts';

/**
 * A create or an update on its way to the store. The steps of the write path may assign to the fields of `object` and
 * of its `metadata`. Anything deeper may be shared with stored objects, so it is replaced and never changed.
 */
export interface WriteRequest<T extends KubeObject = KubeObject> {
  readonly object: T;
  /** What is stored now. A create has none. */
  readonly old?: T;
  readonly subresource?: 'resize';
  readonly sim: Simulation;
  readonly store: Store;
}
