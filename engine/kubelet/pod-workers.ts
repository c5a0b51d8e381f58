import { keyOf } from '../api/objects.ts';
import { isMirrorPod, isTerminal } from '../api/pods.ts';
import { SECOND } from '../api/time.ts';
import type { Pod } from '../api/types/index.ts';
import { MIRROR_POD_ANNOTATION } from '../api/well-known.ts';
import type { Context } from '../apiserver/context.ts';
import type { WorkQueue } from '../sim/simulation.ts';
import { Allocator } from './allocator.ts';
import type { Sync } from './containers.ts';
import { processOf, runsScheduler, syncProcesses } from './control-plane.ts';
import { addressOf, type Fleet, podSubnetOf } from './fleet.ts';
import { mountFailure, surroundingsOf } from './mounts.ts';
import { stopping, syncPod, withLatestLoads } from './pod-lifecycle.ts';
import { podStatus } from './pod-status.ts';
import { hasAllocatedSize, resizeCompletedMessage, withLatestPod, withShrinkError } from './resize.ts';
import { newRun, type PodRun, type Runs, runId } from './runs.ts';

const HOSTS_IN_SUBNET = 253;

/** The id of the run that an API object stands for. A mirror stands for its static pod. */
export function runIdOf(pod: Pod): string {
  return runId(pod, pod.metadata.annotations?.[MIRROR_POD_ANNOTATION]);
}

/** The kubelet's loop for each pod: read the API, admit, run the containers, report. */
export class PodWorkers {
  readonly #context: Context;
  readonly #fleet: Fleet;
  readonly #runs: Runs;
  readonly #queue: WorkQueue;
  readonly #allocator: Allocator;
  readonly #images: Map<string, true>;
  /** The runs that wait for a ConfigMap, with their namespaces. */
  readonly #unmounted: Map<string, string | undefined>;
  readonly #latestHost: Map<string, number>;
  readonly #listeners: ((node: string) => void)[] = [];
  /** The pod whose status is being written, which needs no second look for that write. */
  #reporting?: string;

  constructor(context: Context, fleet: Fleet, runs: Runs) {
    this.#context = context;
    this.#fleet = fleet;
    this.#runs = runs;
    const { sim, store } = context;
    this.#images = sim.table('kubelet/images');
    this.#unmounted = sim.table('kubelet/unmounted');
    this.#latestHost = sim.table('kubelet/latest-host');
    this.#queue = sim.queue('kubelet/pod', (id) => this.#sync(id));
    this.#allocator = new Allocator(context, fleet, runs, {
      submit: (run) => this.submit(run),
      wake: (id) => this.#queue.add(id),
      record: (...report) => this.record(...report),
    });
    store.watch('Pod', ({ object }) => this.#notice(object));
    store.watch('ConfigMap', ({ before, object }) => {
      if (before || this.#unmounted.size === 0) return;
      for (const [id, namespace] of this.#unmounted) if (namespace === object.metadata.namespace) this.#queue.add(id);
    });
    fleet.onResync((node) => {
      for (const { pod } of runs.onNode(node)) this.#queue.add(runId(pod));
      for (const pod of store.podsOnNode(node))
        if (fleet.runtime === 'realistic' || !isMirrorPod(pod)) this.#notice(pod);
    });
  }

  /** Stores a new or changed run, and has the kubelet look at it. */
  submit(run: PodRun): void {
    this.#runs.put(run);
    this.#queue.add(runId(run.pod));
  }

  /** Calls back after each look at a pod, whose containers may have changed. */
  onSync(listener: (node: string) => void): void {
    this.#listeners.push(listener);
  }

  /** A kubelet that starts remembers no verdicts, so running pods face admission again. */
  forgetAdmissions(node: string): void {
    for (const run of this.#runs.onNode(node)) {
      if (run.killAt === undefined) this.submit({ ...run, isAdmitted: false });
    }
  }

  #notice(pod: Pod): void {
    if (!pod.spec.nodeName || (this.#fleet.runtime === 'instant' && !isMirrorPod(pod) && !runsScheduler(pod))) return;
    if (this.#fleet.isInherited(pod)) return;
    const id = runIdOf(pod);
    if (id !== this.#reporting) this.#queue.add(id);
  }

  #apiPod(id: string): Pod | undefined {
    const pod = this.#context.store.all('Pod').get(id.slice(0, id.lastIndexOf('/')));
    return pod && runIdOf(pod) === id ? pod : undefined;
  }

  #sync(id: string): void {
    const { sim } = this.#context;
    let run = this.#runs.get(id) ?? this.#discover(this.#apiPod(id));
    const machine = run && this.#fleet.get(run.node);
    if (!run || !machine) return;
    const sync = this.#syncFor(id, run);
    if (machine.isKubeletRunning) {
      if (run.file === undefined && this.#fleet.isOnline(run.node)) run = this.#observe(run, this.#apiPod(id));
      if (!run.isAdmitted && run.killAt === undefined) run = this.#allocator.admit(run);
      if (run.desired && run.killAt === undefined) run = this.#allocator.resize(run, run.desired);
      run = withShrinkError(withLatestLoads(run, sim.now), sim.now);
      const { pod, node, isFinished: wasFinished } = run;
      const isResizeHeld = run.resizeInProgress?.reason === 'Error';
      if (this.#hasVolumes(id, run))
        run = syncPod({ ...sync, pod, isResizeHeld }, run, () => this.#allocateIp(pod, node));
      if (run.isFinished) this.#queue.cancel(id);
      if (run.isFinished && !wasFinished) this.#allocator.retryResizes(run);
      if (run.resizeInProgress && hasAllocatedSize(run, sim.now)) {
        this.record(run, 'Normal', 'ResizeCompleted', resizeCompletedMessage(pod));
        run = { ...run, resizeInProgress: undefined };
      }
    }
    for (const { current } of run.isFinished ? [] : run.containers) {
      for (const time of [current?.startupAt, current?.readyAt, current?.endsAt]) sync.waitsFor(time);
    }
    run = syncProcesses(sim, run, machine.isConnected);
    this.#runs.put(run);
    for (const listener of this.#listeners) listener(run.node);
    if (this.#fleet.isOnline(run.node)) this.#report(id, run);
    if (run.isFinished && run.isRemoved) {
      this.#runs.remove(run);
      // Its mirror can go now, and a static pod of the same name can start.
      if (run.file !== undefined) this.#fleet.resync(run.node);
    }
  }

  /** Only a scheduler's pod waits for its volumes, since no other reads them. */
  #hasVolumes(id: string, run: PodRun): boolean {
    const isStarting = !run.hasSandbox && run.killAt === undefined && runsScheduler(run.pod);
    const failure = isStarting ? mountFailure(run.pod, this.#context.store) : undefined;
    if (failure && !this.#unmounted.has(id)) this.record(run, 'Warning', 'FailedMount', failure);
    if (failure) this.#unmounted.set(id, run.pod.metadata.namespace);
    else this.#unmounted.delete(id);
    return !failure;
  }

  #discover(pod: Pod | undefined): PodRun | undefined {
    const { sim, store } = this.#context;
    const node = pod?.spec.nodeName;
    if (!pod || !node || isMirrorPod(pod) || !this.#fleet.isOnline(node) || !store.get('Node', node)) return undefined;
    return isTerminal(pod) && !pod.metadata.deletionTimestamp ? undefined : newRun(pod, node, sim.now);
  }

  #observe(run: PodRun, pod: Pod | undefined): PodRun {
    const { now } = this.#context.sim;
    if (!pod) return { ...stopping(run, now, 0), isRemoved: true };
    const { deletionTimestamp, deletionGracePeriodSeconds = 0 } = pod.metadata;
    const seen = withLatestPod(run, pod);
    return deletionTimestamp || isTerminal(pod) ? stopping(seen, now, deletionGracePeriodSeconds * SECOND) : seen;
  }

  #syncFor(id: string, run: PodRun): Sync {
    const { now } = this.#context.sim;
    return {
      pod: run.pod,
      now,
      launch: (container) => {
        const { sim, store } = this.#context;
        const [process, machine] = [processOf(container), this.#fleet.get(run.node)];
        if (!process || !machine) return undefined;
        return sim.processes.launch(
          process,
          surroundingsOf(run.pod, container, machine, store, run.file !== undefined),
        );
      },
      hasImage: (reference) => this.#images.has(`${run.node} ${reference}`),
      addImage: (reference) => this.#images.set(`${run.node} ${reference}`, true),
      record: (type, reason, message, container) => {
        const isInit = run.pod.spec.initContainers?.some(({ name }) => name === container?.name);
        const fieldPath = container && `spec.${isInit ? 'initContainers' : 'containers'}{${container.name}}`;
        this.record(run, type, reason, message, fieldPath);
      },
      waitsFor: (time) => {
        if (time === undefined || time <= now) return false;
        this.#queue.add(id, time - now);
        return true;
      },
    };
  }

  record({ pod, node }: PodRun, type: 'Normal' | 'Warning', reason: string, message: string, fieldPath?: string): void {
    if (this.#fleet.runtime === 'instant' || !this.#fleet.isOnline(node)) return;
    this.#context.events.record({ component: 'kubelet', host: node }, pod, { type, reason, message, fieldPath });
  }

  #hostIp(node: string): string | undefined {
    const machine = this.#fleet.get(node);
    if (!machine || this.#fleet.runtime === 'instant') return undefined;
    const addresses = this.#context.store.get('Node', node)?.status.addresses;
    return addresses?.find(({ type }) => type === 'InternalIP')?.address ?? addressOf(machine);
  }

  /** Goes round the node's subnet, so that a replacement does not get its predecessor's address. */
  #allocateIp(pod: Pod, node: string): string | undefined {
    const machine = this.#fleet.get(node);
    if (!machine || pod.spec.hostNetwork || this.#fleet.runtime === 'instant') return this.#hostIp(node);
    const taken = new Set(this.#runs.onNode(node).map(({ ip, isFinished }) => !isFinished && ip));
    const latest = this.#latestHost.get(node) ?? -1;
    for (let step = 1; step <= HOSTS_IN_SUBNET; step++) {
      const host = (latest + step) % HOSTS_IN_SUBNET;
      const ip = `${podSubnetOf(machine)}.${host + 2}`;
      if (taken.has(ip)) continue;
      this.#latestHost.set(node, host);
      return ip;
    }
    return undefined;
  }

  #report(id: string, run: PodRun): void {
    const { sim, api, store } = this.#context;
    const pod = this.#apiPod(id);
    if (!pod || (isTerminal(pod) && !run.isFinished)) return;
    this.#reporting = id;
    api.updateStatus({ ...pod, status: podStatus(run, pod, this.#hostIp(run.node), sim.now) });
    this.#reporting = undefined;
    const reported = store.all('Pod').get(keyOf(pod));
    // After a deletion with no grace period, only finalizers hold the object.
    if (reported?.metadata.deletionGracePeriodSeconds && run.isFinished && run.file === undefined) {
      api.delete(reported, { gracePeriodSeconds: 0 });
    }
  }
}
