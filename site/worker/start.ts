import type { KubeObject } from '#engine/api/types/index.ts';
import type { Preset } from '#engine/cluster/presets.ts';
import type { PreparedScenario } from '#engine/exercise/scenario.ts';

/** An imported cluster, as of the time `at`. */
export interface ImportedStart {
  readonly objects: readonly KubeObject[];
  readonly at: number;
}

/** What a session opens on. A `scenario` is one that the build ships: `<slug>/<id>`. */
export type Start = { readonly scenario: string } | { readonly preset: Preset; readonly seed: number } | ImportedStart;

export async function fetchScenario(id: string): Promise<PreparedScenario> {
  const response = await fetch(`${import.meta.env.BASE_URL}scenarios/${id}.json`);
  if (!response.ok) throw new Error(`scenario ${id}: HTTP ${response.status}`);
  return response.json();
}

export async function prepareStart(start: Start): Promise<PreparedScenario> {
  if ('scenario' in start) return fetchScenario(start.scenario);
  if ('objects' in start) throw new Error('an imported cluster cannot be opened yet');
  const { createCluster, presetFiles } = await import('#engine/cluster/presets.ts');
  return { snapshot: createCluster(start.preset, start.seed).snapshot(), files: presetFiles(start.preset) };
}
