// CONTRACT SKELETON: the exported signatures are fixed.
import { CONTROLLER_PROGRAMS } from '../sim/processes.ts';
import { Cluster } from './cluster.ts';

export const PRESETS = ['kubeadm', 'kind', 'bare', 'empty'] as const;
export type Preset = (typeof PRESETS)[number];

export function createCluster(_preset: Preset, seed = 1): Cluster {
  const cluster = new Cluster({ seed });
  for (const program of [...CONTROLLER_PROGRAMS, 'kube-scheduler'])
    cluster.sim.processes.start(program, { program, args: [] });
  return cluster;
}

/** Files that a preset puts in the working folder, by relative path. */
export function presetFiles(_preset: Preset): Record<string, string> {
  return {};
}
