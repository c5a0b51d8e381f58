import { HOUR, SECOND } from '../api/time.ts';
import { addressOf } from '../kubelet/index.ts';
import type { Snapshot } from '../sim/simulation.ts';
import { Cluster } from './cluster.ts';
import { installCoreDns, installKubeProxy } from './presets/add-ons.ts';
import { createBuiltIns, createControlPlaneNode, createWorkers, publishApiEndpoint } from './presets/built-ins.ts';
import { controlPlaneManifests } from './presets/control-plane.ts';
import { httpbinFiles } from './presets/httpbin.ts';

export const PRESETS = ['kubeadm', 'kind', 'bare', 'empty'] as const;
export type Preset = (typeof PRESETS)[number];

const WORKERS = ['node01', 'node02'] as const;
const KIND_WORKERS = ['node-not-ready-worker', 'node-not-ready-worker2'] as const;

const EXTERNAL_PROGRAMS = ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];

export function startExternalControlPlane(cluster: Cluster): void {
  for (const program of EXTERNAL_PROGRAMS) {
    const args = program === 'kube-apiserver' ? ['--disable-admission-plugins=ServiceAccount'] : [];
    cluster.sim.processes.start(program, { program, args });
  }
  createBuiltIns(cluster);
  cluster.sim.settle();
}

function buildBare(cluster: Cluster): void {
  startExternalControlPlane(cluster);
  createControlPlaneNode(cluster, 'controlplane');
  createWorkers(cluster, WORKERS);
  cluster.sim.advance(8 * SECOND);
}

/** Follows `kubeadm init` and `kubeadm join`. CoreDNS comes before the workers, so it lands on the control plane. */
function buildKubeadm(cluster: Cluster, controlPlane: string, workers: readonly [string, string]): void {
  const { sim, machines } = cluster;
  machines.runtime = 'realistic';
  // A machine comes with its Node, so some API server has to be there before the static one.
  startExternalControlPlane(cluster);
  createControlPlaneNode(cluster, controlPlane);
  for (const machine of machines.list()) {
    publishApiEndpoint(cluster, addressOf(machine));
    for (const [path, text] of controlPlaneManifests(machine.name, addressOf(machine))) {
      machines.writeFile(machine.name, path, text);
    }
  }
  sim.advance(10 * SECOND);
  for (const program of EXTERNAL_PROGRAMS) sim.processes.stop(program);
  installCoreDns(cluster);
  installKubeProxy(cluster);
  sim.advance(20 * SECOND);
  createWorkers(cluster, workers);
  // Long enough for the events of the install to expire.
  sim.advance(3 * HOUR + 30 * SECOND);
}

const BUILDERS: Readonly<Record<Preset, (cluster: Cluster) => void>> = {
  kubeadm: (cluster) => buildKubeadm(cluster, 'controlplane', WORKERS),
  kind: (cluster) => buildKubeadm(cluster, 'node-not-ready-control-plane', KIND_WORKERS),
  bare: buildBare,
  empty: startExternalControlPlane,
};

/** The latest build of each preset. Restoring a snapshot is many times quicker than installing a cluster. */
const built = new Map<Preset, Snapshot>();

export function createCluster(preset: Preset, seed = 1): Cluster {
  let snapshot = built.get(preset);
  if (snapshot?.seed !== seed) {
    const cluster = new Cluster({ seed });
    BUILDERS[preset](cluster);
    snapshot = cluster.snapshot();
    built.set(preset, snapshot);
  }
  return new Cluster(snapshot);
}

/** Files that a preset puts in the working folder, by relative path. */
export function presetFiles(preset: Preset): Record<string, string> {
  return preset === 'kind' ? httpbinFiles(KIND_WORKERS[0]) : {};
}
