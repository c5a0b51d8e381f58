import { keyOf } from '../api/objects.ts';
import { formatMicroTime, SECOND } from '../api/time.ts';
import type { Context } from '../apiserver/context.ts';
import type { WorkQueue } from '../sim/simulation.ts';
import type { Fleet } from './fleet.ts';
import { isManifestPath, readManifests } from './manifests.ts';
import type { MirrorPods } from './mirror-pods.ts';
import { stopping } from './pod-lifecycle.ts';
import type { PodWorkers } from './pod-workers.ts';
import { newRun, type Runs } from './runs.ts';

const RESCAN_PERIOD = 20 * SECOND;

interface Parts {
  readonly fleet: Fleet;
  readonly runs: Runs;
  readonly workers: PodWorkers;
  readonly mirrors: MirrorPods;
}

/** Makes each node's static pods follow its manifest folder. None of this needs the API server. */
export class StaticPods {
  readonly #context: Context;
  readonly #parts: Parts;
  readonly #fileEvents: WorkQueue;
  /** A real kubelet rescans for ever. Here it does so only when a rescan can change something. */
  readonly #rescans: WorkQueue;

  constructor(context: Context, parts: Parts) {
    this.#context = context;
    this.#parts = parts;
    const { sim } = context;
    this.#fileEvents = sim.queue('kubelet/file', (key) => this.#onFileEvent(key));
    this.#rescans = sim.queue('kubelet/rescan', (node) => this.#rescan(node));
    parts.fleet.onResync((node) => this.#reconcile(node));
  }

  fileChanged(node: string, path: string): void {
    this.#fileEvents.add(`${node} ${path}`);
  }

  kubeletStarted(node: string): void {
    this.#rescans.add(node);
  }

  #onFileEvent(key: string): void {
    const { fleet } = this.#parts;
    const [node, path] = [key.slice(0, key.indexOf(' ')), key.slice(key.indexOf(' ') + 1)];
    const machine = fleet.get(node);
    if (!machine?.isKubeletRunning || !isManifestPath(machine, path)) return;
    const error = readManifests(machine).find((manifest) => manifest.path === path)?.error;
    if (error) {
      const problem = JSON.stringify(`can't process config file "${path}": ${error}`);
      fleet.log(node, 'E', 'file.go:108', `"Unable to process watch event" err=${problem}`);
      this.#rescans.add(node, RESCAN_PERIOD - (this.#context.sim.now % RESCAN_PERIOD));
    }
    this.#reconcile(node);
  }

  #rescan(node: string): void {
    const { fleet } = this.#parts;
    const machine = fleet.get(node);
    if (!machine?.isKubeletRunning) return;
    for (const { path, error } of readManifests(machine)) {
      if (!error) continue;
      const fields = `err=${JSON.stringify(error)} path=${JSON.stringify(path)}`;
      fleet.log(node, 'E', 'file.go:187', `"Could not process manifest file" ${fields}`);
    }
    this.#reconcile(node);
  }

  #reconcile(node: string): void {
    const { fleet, runs, workers, mirrors } = this.#parts;
    const { now } = this.#context.sim;
    const machine = fleet.get(node);
    if (!machine?.isKubeletRunning) return;
    const manifests = readManifests(machine);
    if (manifests.length === 0 && runs.onNode(node).length === 0) {
      mirrors.refresh(node);
      return;
    }
    // Of two files that name one pod, the later wins.
    const wanted = new Map(manifests.flatMap(({ path, pod }) => (pod ? [[keyOf(pod), { path, pod }] as const] : [])));
    // A pod outlives the breaking of its file until the next rescan.
    const spared = this.#rescans.dueAt(node) ? manifests.filter(({ error }) => error).map(({ path }) => path) : [];

    for (const run of runs.onNode(node)) {
      if (run.file === undefined) continue;
      const manifest = wanted.get(keyOf(run.pod));
      // A replacement waits until the pod whose name it takes has stopped.
      wanted.delete(keyOf(run.pod));
      if (run.isRemoved) continue;
      if (manifest?.pod.metadata.uid === run.pod.metadata.uid) runs.put({ ...run, file: manifest.path });
      else if (manifest || !spared.includes(run.file)) workers.submit({ ...stopping(run, now), isRemoved: true });
    }
    for (const { path, pod } of wanted.values()) {
      const annotations = { ...pod.metadata.annotations, 'kubernetes.io/config.seen': formatMicroTime(now) };
      workers.submit({ ...newRun({ ...pod, metadata: { ...pod.metadata, annotations } }, node, now), file: path });
    }
    mirrors.refresh(node);
  }
}
