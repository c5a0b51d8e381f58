import { SECOND } from '../api/time.ts';
import { Cluster } from './cluster.ts';
import { createBuiltIns, createNodes, type NodeNames } from './presets/built-ins.ts';
import { httpbinFiles } from './presets/httpbin.ts';

export const PRESETS = ['kubeadm', 'kind', 'bare', 'empty'] as const;
export type Preset = (typeof PRESETS)[number];

const COURSE_NODES: NodeNames = { controlPlane: 'controlplane', workers: ['node01', 'node02'] };
const KIND_NODES: NodeNames = {
  controlPlane: 'node-not-ready-control-plane',
  workers: ['node-not-ready-worker', 'node-not-ready-worker2'],
};

const EXTERNAL_CONTROL_PLANE = {
  etcd: [],
  'kube-apiserver': ['--disable-admission-plugins=ServiceAccount'],
  'kube-controller-manager': [],
  'kube-scheduler': [],
};

export function createCluster(preset: Preset, seed = 1): Cluster {
  const cluster = new Cluster({ seed });
  const { sim } = cluster;
  for (const [program, args] of Object.entries(EXTERNAL_CONTROL_PLANE)) sim.processes.start(program, { program, args });
  createBuiltIns(cluster);
  if (preset !== 'empty') createNodes(cluster, preset === 'kind' ? KIND_NODES : COURSE_NODES);
  sim.advance(preset === 'empty' ? 0 : 8 * SECOND);
  return cluster;
}

/** Files that a preset puts in the working folder, by relative path. */
export function presetFiles(preset: Preset): Record<string, string> {
  return preset === 'kind' ? httpbinFiles(KIND_NODES.workers[0]) : {};
}
