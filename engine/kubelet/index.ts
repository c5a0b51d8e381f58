import type { Pod } from '../api/types/index.ts';
import { KUBERNETES_VERSION } from '../api/well-known.ts';
import type { Context } from '../apiserver/context.ts';
import type { LogLine } from '../sim/logs.ts';
import { ConfigError, KUBELET_CONFIG_PATH, loadConfig, MANIFEST_FOLDER } from './config.ts';
import { EvictionManager } from './eviction.ts';
import { Fleet, journalOf, type Machine, type Runtime } from './fleet.ts';
import { InheritedPods } from './inherited.ts';
import { Inspector, type RuntimeContainer } from './inspect.ts';
import { startInstantPods } from './instant-pods.ts';
import { readManifests } from './manifests.ts';
import { watchMemory } from './memory-watch.ts';
import { MirrorPods } from './mirror-pods.ts';
import { NodeStatusReporter } from './node-status.ts';
import { PodWorkers } from './pod-workers.ts';
import { Runs } from './runs.ts';
import { StaticPods } from './static-pods.ts';
import { Meter, type Usage } from './usage.ts';
import { startUsageReports } from './usage-reports.ts';

export { KUBELET_CONFIG_PATH, MANIFEST_FOLDER } from './config.ts';
export { addressOf } from './fleet.ts';
export type { Machine, Runtime, RuntimeContainer };

/** Every node's machine and kubelet. Like any write, a change takes effect when the simulation next settles. */
export class Machines {
  readonly meter: Meter;
  readonly inherited: InheritedPods;
  readonly #context: Context;
  readonly #evictions: EvictionManager;
  readonly #fleet: Fleet;
  readonly #nodes: NodeStatusReporter;
  readonly #workers: PodWorkers;
  readonly #staticPods: StaticPods;
  readonly #inspector: Inspector;

  constructor(context: Context) {
    const [fleet, runs] = [new Fleet(context), new Runs(context.sim)];
    this.#context = context;
    this.#fleet = fleet;
    this.#nodes = new NodeStatusReporter(context, fleet);
    // Before the runtimes, which must hear of a pod that it has just let go.
    this.inherited = new InheritedPods(context, fleet);
    this.#workers = new PodWorkers(context, fleet, runs);
    const mirrors = new MirrorPods(context, fleet, runs);
    this.#staticPods = new StaticPods(context, { fleet, runs, workers: this.#workers, mirrors });
    this.#inspector = new Inspector(context, fleet, runs);
    startInstantPods(context, fleet);
    this.meter = new Meter(context, fleet, runs);
    const parts = { fleet, runs, meter: this.meter, workers: this.#workers, nodes: this.#nodes };
    this.#evictions = new EvictionManager(context, parts);
    watchMemory(context, parts, this.#evictions);
    startUsageReports(context, fleet, this.meter);
  }

  /** A preset chooses it before it creates any node. */
  get runtime(): Runtime {
    return this.#fleet.runtime;
  }

  set runtime(runtime: Runtime) {
    this.#fleet.runtime = runtime;
  }

  /** In order of arrival. A machine outlives its Node. */
  list(): Machine[] {
    return [...this.#fleet.all().values()];
  }

  get(node: string): Machine | undefined {
    return this.#fleet.get(node);
  }

  /** What a node uses at this instant, with no lag. */
  usageOf(node: string): Usage {
    return this.meter.measure(node).total;
  }

  setConnected(node: string, isConnected: boolean): void {
    this.#fleet.update(node, { isConnected });
    this.#nodes.refresh(node);
  }

  /** Its containers keep running. */
  stopKubelet(node: string): void {
    this.#fleet.update(node, { isKubeletRunning: false, kubeletFailure: undefined });
    this.#nodes.refresh(node);
  }

  /** Starts or restarts the kubelet, which reads its configuration afresh and stays down if it cannot. */
  startKubelet(node: string): void {
    const fleet = this.#fleet;
    const machine = fleet.get(node);
    if (!machine) return;
    try {
      const { staticPodPath, notSimulated } = loadConfig(machine.files);
      fleet.update(node, { isKubeletRunning: true, isRegistered: false, kubeletFailure: undefined, staticPodPath });
      this.#logStart(node, notSimulated);
      this.#evictions.forget(node);
      this.#workers.forgetAdmissions(node);
      this.#staticPods.kubeletStarted(node);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      fleet.update(node, { isKubeletRunning: false, kubeletFailure: error.message });
      fleet.log(node, 'E', 'run.go:72', `"command failed" err=${JSON.stringify(error.message)}`);
    }
    this.#nodes.refresh(node);
  }

  writeFile(node: string, path: string, text: string): void {
    const machine = this.#fleet.get(node);
    if (!machine) return;
    this.#fleet.update(node, { files: { ...machine.files, [path]: text } });
    this.#staticPods.fileChanged(node, path);
    // systemd has been trying all along.
    if (machine.kubeletFailure && path === KUBELET_CONFIG_PATH) this.startKubelet(node);
  }

  removeFile(node: string, path: string): void {
    const { [path]: _removed, ...files } = this.#fleet.get(node)?.files ?? {};
    this.#fleet.update(node, { files });
    this.#staticPods.fileChanged(node, path);
  }

  /** What `crictl ps -a` shows. */
  containers(node: string): RuntimeContainer[] {
    return this.#inspector.containers(node);
  }

  /** What `crictl logs` shows. */
  output(container: RuntimeContainer): readonly LogLine[] {
    return this.#inspector.output(container);
  }

  /** What `journalctl -u kubelet` shows. */
  journal(node: string): readonly LogLine[] {
    return this.#context.sim.logs.read(journalOf(node));
  }

  /** What `kubectl logs` shows. Throws the ApiError that a real cluster gives when it cannot. */
  containerLog(pod: Pod, container: string, previous = false): readonly LogLine[] {
    return this.#inspector.containerLog(pod, container, previous);
  }

  #logStart(node: string, notSimulated: readonly string[]): void {
    const fleet = this.#fleet;
    const machine = fleet.get(node);
    fleet.log(node, 'I', 'server.go:529', `"Kubelet version" kubeletVersion="${KUBERNETES_VERSION}"`);
    if (notSimulated.length > 0) {
      this.#context.sim.logs.write(journalOf(node), `(these settings are not simulated: ${notSimulated.join(', ')})`);
    }
    if (!machine?.staticPodPath) return;
    const path = `path=${JSON.stringify(machine.staticPodPath)}`;
    fleet.log(node, 'I', 'kubelet.go:387', `"Adding static pod path" ${path}`);
    // The disk holds only files, so any other folder exists only while it has one.
    if (machine.staticPodPath !== MANIFEST_FOLDER && readManifests(machine).length === 0) {
      fleet.log(node, 'E', 'file.go:104', `"Unable to read config path" err="path does not exist, ignoring" ${path}`);
    }
  }
}
