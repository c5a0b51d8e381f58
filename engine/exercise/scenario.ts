// CONTRACT SKELETON: the exported signatures are fixed.
import type { Preset } from '../cluster/presets.ts';
import type { Snapshot } from '../sim/simulation.ts';

/** The one way to describe a situation: a preset, files, and a script of bash and kubectl. */
export interface Scenario {
  readonly cluster: Preset;
  readonly seed: number;
  /** By path, relative to the working folder. */
  readonly files: Readonly<Record<string, string>>;
  readonly setup: string;
}

/** A scenario after its setup has run. The build ships these, so a page needs no shell to start one. */
export interface PreparedScenario {
  readonly snapshot: Snapshot;
  readonly files: Readonly<Record<string, string>>;
}
