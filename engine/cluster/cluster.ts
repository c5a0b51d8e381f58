import type { Pod } from '../api/types/index.ts';
import { type Context, createContext } from '../apiserver/context.ts';
import type { EventRecorder } from '../apiserver/events.ts';
import type { Heartbeats } from '../apiserver/heartbeats.ts';
import type { ApiServer } from '../apiserver/server.ts';
import type { Store } from '../apiserver/store.ts';
import { startControllers } from '../controllers/index.ts';
import { CustomSchedulers } from '../custom-scheduler/index.ts';
import { Machines } from '../kubelet/index.ts';
import type { Decision } from '../scheduler/decision.ts';
import { Scheduler } from '../scheduler/scheduler.ts';
import { Simulation, type Snapshot } from '../sim/simulation.ts';

/** A whole cluster: the API server, the scheduler, the controllers and the kubelets, on one virtual clock. */
export class Cluster implements Context {
  readonly sim: Simulation;
  readonly api: ApiServer;
  readonly store: Store;
  readonly events: EventRecorder;
  readonly heartbeats: Heartbeats;
  readonly scheduler: Scheduler;
  readonly customSchedulers: CustomSchedulers;
  readonly machines: Machines;

  /** Restores a snapshot. With only a seed it is blank, with nothing running: see `createCluster`. */
  constructor(state: Snapshot | { seed: number }) {
    const context = createContext(new Simulation(state));
    this.sim = context.sim;
    this.api = context.api;
    this.store = context.store;
    this.events = context.events;
    this.heartbeats = context.heartbeats;
    this.scheduler = new Scheduler(context);
    this.customSchedulers = new CustomSchedulers(context);
    startControllers(context);
    this.machines = new Machines(context);
  }

  /** The pod's latest attempt, whichever scheduler made it. */
  decisionFor(pod: Pod): Decision | undefined {
    const [custom, standard] = [this.customSchedulers.decisionFor(pod), this.scheduler.decisionFor(pod)];
    // Two schedulers can answer to one name.
    if (!custom || !standard) return custom ?? standard;
    return standard.selected || (!custom.selected && standard.at > custom.at) ? standard : custom;
  }

  snapshot(): Snapshot {
    return this.sim.snapshot();
  }

  /** An independent copy, for trying things out. */
  fork(): Cluster {
    return new Cluster(this.snapshot());
  }
}
