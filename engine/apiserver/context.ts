import type { Simulation } from '../sim/simulation.ts';
import { EventRecorder } from './events.ts';
import { Heartbeats } from './heartbeats.ts';
import { ApiServer } from './server.ts';
import type { Store } from './store.ts';

/** All that the scheduler, a controller or a kubelet may know of the cluster. */
export interface Context {
  readonly sim: Simulation;
  readonly api: ApiServer;
  readonly store: Store;
  readonly events: EventRecorder;
  readonly heartbeats: Heartbeats;
}

export function createContext(sim: Simulation): Context {
  const api = new ApiServer(sim);
  return { sim, api, store: api.store, events: new EventRecorder(sim, api), heartbeats: new Heartbeats(sim, api) };
}
