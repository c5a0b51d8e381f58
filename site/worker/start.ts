import type { Kind, KubeObject } from '#engine/api/types/index.ts';
import { KINDS } from '#engine/apiserver/kinds/index.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import type { Preset } from '#engine/cluster/presets.ts';
import type { PreparedScenario } from '#engine/exercise/scenario.ts';
import type { Dump } from '#engine/import/dump.ts';
import { unpack } from './packing.ts';
import { scenarioUrl } from './scenario-url.ts';

/** What a session opens on. A `scenario` is one that the build ships: `<slug>/<id>`. */
export type Start = { readonly scenario: string } | { readonly preset: Preset; readonly seed: number } | Dump;

/** A cluster's objects, as a dump would have them. */
export function contentsOf({ store, sim }: Cluster): { objects: KubeObject[]; at: number } {
  return { objects: (Object.keys(KINDS) as Kind[]).flatMap((kind) => store.list(kind)), at: sim.now };
}

export async function fetchScenario(id: string): Promise<PreparedScenario> {
  const response = await fetch(scenarioUrl(id));
  if (!response.ok) throw new Error(`scenario ${id}: HTTP ${response.status}`);
  return unpack(await response.text());
}

export async function prepareStart(start: Start): Promise<PreparedScenario> {
  if ('scenario' in start) return fetchScenario(start.scenario);
  if ('objects' in start) {
    const { clusterFromDump } = await import('#engine/import/index.ts');
    return { snapshot: clusterFromDump(start).cluster.snapshot(), files: {} };
  }
  const { createCluster, presetFiles } = await import('#engine/cluster/presets.ts');
  return { snapshot: createCluster(start.preset, start.seed).snapshot(), files: presetFiles(start.preset) };
}
