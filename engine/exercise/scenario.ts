import * as z from 'zod/mini';
import { PRESETS, presetFiles } from '../cluster/presets.ts';
import type { Snapshot } from '../sim/simulation.ts';

/** The one way to describe a situation: a preset, files, and a script of bash and kubectl. */
export const scenarioFields = {
  cluster: z._default(z.enum(PRESETS), 'kubeadm'),
  seed: z._default(z.int(), 1),
  /** By path, relative to the working folder. */
  files: z._default(z.record(z.string(), z.string()), {}),
  setup: z._default(z.string(), ''),
};

export const scenarioSchema = z.strictObject(scenarioFields);
export type Scenario = z.output<typeof scenarioSchema>;

/** A scenario after its setup has run. The build ships these, so a page needs no shell to start one. */
export interface PreparedScenario {
  readonly snapshot: Snapshot;
  readonly files: Readonly<Record<string, string>>;
}

export function filesOf({ cluster, files }: Scenario): Record<string, string> {
  return { ...presetFiles(cluster), ...files };
}
