import type { Simulation } from '../sim/simulation.ts';
import type { Profile } from './profile.ts';
import { configOf, launchScheduler, leaseOf } from './program.ts';

const PROGRAM = 'kube-scheduler';
/** The hostname of a scheduler that runs outside the cluster. */
const OUTSIDE_HOST = 'controlplane';

/** A profile at work, and the id of the process that it belongs to. */
export interface RunningProfile {
  readonly profile: Profile;
  readonly process: string;
  /** The hostname that its Events carry. */
  readonly host: string;
  /** The text that the profile came from. */
  readonly config?: string;
}

/** The profiles of the kube-schedulers that are running and not waiting for a Lease. */
export class RunningProfiles {
  readonly #sim: Simulation;
  #byName = new Map<string, RunningProfile>();
  /** By process, for those that elect a leader. */
  #leases = new Map<string, { lease: string; isHeld: boolean }>();

  /** `onChange` gets the scheduler names that have gained, lost or changed their process. */
  constructor(sim: Simulation, onChange: (names: ReadonlySet<string>) => void) {
    this.#sim = sim;
    this.#elect();
    sim.processes.define(PROGRAM, (args, around) => launchScheduler(args, around, sim.now));
    sim.processes.onChange((program) => {
      if (program !== PROGRAM) return;
      const [before, leases] = [this.#byName, this.#leases];
      this.#elect();
      this.#logElections(leases);
      const hasChanged = (name: string): boolean =>
        before.get(name)?.process !== this.get(name)?.process || before.get(name)?.config !== this.get(name)?.config;
      onChange(new Set([...before.keys(), ...this.#byName.keys()].filter(hasChanged)));
    });
  }

  get(schedulerName: string): RunningProfile | undefined {
    return this.#byName.get(schedulerName);
  }

  all(): Iterable<RunningProfile> {
    return this.#byName.values();
  }

  /** Whoever has run longest holds a Lease, and serves a name that two schedulers share. */
  #elect(): void {
    [this.#byName, this.#leases] = [new Map(), new Map()];
    const held = new Set<string>();
    for (const [id, process] of this.#sim.processes.instances(PROGRAM)) {
      const lease = leaseOf(process);
      if (lease) {
        this.#leases.set(id, { lease, isHeld: !held.has(lease) });
        if (held.has(lease)) continue;
        held.add(lease);
      }
      const { config, host = OUTSIDE_HOST } = process;
      for (const profile of configOf(process).profiles) {
        if (!this.#byName.has(profile.schedulerName))
          this.#byName.set(profile.schedulerName, { profile, process: id, host, config });
      }
    }
  }

  #logElections(before: ReadonlyMap<string, { isHeld: boolean }>): void {
    const { logs } = this.#sim;
    for (const id of before.keys()) if (!this.#leases.has(id)) logs.clear(id);
    for (const [id, { lease, isHeld }] of this.#leases) {
      if (!before.has(id))
        logs.klog(id, 'I', 'leaderelection.go:257', `attempting to acquire leader lease ${lease}...`);
      if (isHeld && !before.get(id)?.isHeld)
        logs.klog(id, 'I', 'leaderelection.go:271', `successfully acquired lease ${lease}`);
    }
  }
}
