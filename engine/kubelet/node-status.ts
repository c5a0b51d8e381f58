import { isConditionTrue, withCondition } from '../api/conditions.ts';
import { formatTime } from '../api/time.ts';
import type { Condition, Labels, Node, NodeStatus, Time } from '../api/types/index.ts';
import { HOSTNAME_LABEL, KUBERNETES_VERSION } from '../api/well-known.ts';
import type { Context } from '../apiserver/context.ts';
import { API_PROGRAMS } from '../sim/processes.ts';
import type { WorkQueue } from '../sim/simulation.ts';
import { KUBELET_PORT } from './config.ts';
import { addressOf, type Fleet, type Machine } from './fleet.ts';

const ENOUGH_MEMORY: Condition = {
  type: 'MemoryPressure',
  status: 'False',
  reason: 'KubeletHasSufficientMemory',
  message: 'kubelet has sufficient memory available',
};

const OTHERWISE_HEALTHY: readonly Condition[] = (
  [
    ['DiskPressure', 'False', 'KubeletHasNoDiskPressure', 'kubelet has no disk pressure'],
    ['PIDPressure', 'False', 'KubeletHasSufficientPID', 'kubelet has sufficient PID available'],
    ['Ready', 'True', 'KubeletReady', 'kubelet is posting ready status'],
  ] as const
).map(([type, status, reason, message]) => ({ type, status, reason, message }));

const MEMORY_PRESSURE: Condition = {
  type: 'MemoryPressure',
  status: 'True',
  reason: 'KubeletHasInsufficientMemory',
  message: 'kubelet has insufficient memory available',
};

const SYSTEM_INFO = {
  architecture: 'amd64',
  containerRuntimeVersion: 'containerd://2.1.3',
  kernelVersion: '6.8.0',
  operatingSystem: 'linux',
  osImage: 'Debian GNU/Linux 12 (bookworm)',
};

/** The labels that a kubelet gives the Node it registers. */
export function builtInLabels(name: string): Labels {
  return { 'kubernetes.io/arch': 'amd64', [HOSTNAME_LABEL]: name, 'kubernetes.io/os': 'linux' };
}

/** Registers each node, keeps its lease renewed and posts that it is Ready, for as long as its kubelet is online. */
export class NodeStatusReporter {
  readonly #context: Context;
  readonly #fleet: Fleet;
  readonly #queue: WorkQueue;
  /** Nodes that turn Ready together from the same conditions share their new ones. */
  #latest: { former: Condition[] | undefined; now: Time; conditions: Condition[] } | undefined;

  constructor(context: Context, fleet: Fleet) {
    this.#context = context;
    this.#fleet = fleet;
    const { sim, store } = context;
    this.#queue = sim.queue('kubelet/node', (name) => this.#sync(name));
    store.watch('Node', ({ key, before, after }) => {
      if (after && !before) fleet.adopt(after);
      if (!before || !after || (fleet.isOnline(key) && !isConditionTrue(after, 'Ready'))) this.#queue.add(key);
    });
    sim.processes.onChange((program) => {
      if (API_PROGRAMS.includes(program)) for (const name of fleet.all().keys()) this.#queue.add(name);
    });
  }

  /** Call when a machine's kubelet or network has changed. */
  refresh(name: string): void {
    this.#queue.add(name);
  }

  /** An event about the node, which is lost if its kubelet is offline. */
  record(name: string, type: 'Normal' | 'Warning', reason: string, message: string): void {
    const { store, events } = this.#context;
    const node = store.get('Node', name);
    if (!node || !this.#fleet.isOnline(name)) return;
    events.record({ component: 'kubelet', host: name }, node, { type, reason, message });
  }

  #sync(name: string): void {
    const { store, heartbeats } = this.#context;
    const machine = this.#fleet.get(name);
    const isOnline = machine && this.#fleet.isOnline(name);
    if (isOnline && !machine.isRegistered) this.#register(machine);
    const node = store.get('Node', name);
    if (isOnline && node) {
      heartbeats.start(node);
      if (!isConditionTrue(node, 'Ready')) this.#postReady(node, machine);
      if (this.#fleet.runtime === 'realistic') this.#postPressure(machine);
    } else heartbeats.stop(name);
    this.#fleet.resync(name);
  }

  #register({ name, capacity }: Machine): void {
    const { api, store } = this.#context;
    this.#fleet.update(name, { isRegistered: true });
    if (store.get('Node', name)) return;
    const status = { capacity, allocatable: capacity };
    api.create({ kind: 'Node', metadata: { name, labels: builtInLabels(name) }, spec: {}, status });
  }

  #postReady(node: Node, machine: Machine): void {
    const { sim, api } = this.#context;
    const isRealistic = this.#fleet.runtime === 'realistic';
    const now = formatTime(sim.now);
    const conditions = this.#healthyConditions(node.status.conditions, now);
    const status = isRealistic ? withMachineFacts(node.status, machine) : node.status;
    const nodeInfo = { ...status.nodeInfo, kubeletVersion: KUBERNETES_VERSION };
    api.amend({ ...node, status: Object.assign({}, status, { conditions, nodeInfo }) });
    if (isRealistic) this.#recordStatus(machine.name, 'NodeReady');
  }

  #postPressure({ name, hasMemoryPressure = false }: Machine): void {
    const { sim, api, store } = this.#context;
    const node = store.get('Node', name);
    if (!node || isConditionTrue(node, 'MemoryPressure') === hasMemoryPressure) return;
    const now = formatTime(sim.now);
    const condition = { lastHeartbeatTime: now, ...(hasMemoryPressure ? MEMORY_PRESSURE : ENOUGH_MEMORY) };
    api.amend({
      ...node,
      status: { ...node.status, conditions: withCondition(node.status.conditions, condition, now) },
    });
    this.#recordStatus(name, hasMemoryPressure ? 'NodeHasInsufficientMemory' : 'NodeHasSufficientMemory');
  }

  #recordStatus(name: string, status: string): void {
    this.record(name, 'Normal', status, `Node ${name} status is now: ${status}`);
  }

  #healthyConditions(former: Condition[] | undefined, now: Time): Condition[] {
    if (this.#latest?.now !== now || this.#latest.former !== former) {
      const conditions = [ENOUGH_MEMORY, ...OTHERWISE_HEALTHY].reduce(
        (list, condition) => withCondition(list, { lastHeartbeatTime: now, ...condition }, now),
        former ?? [],
      );
      this.#latest = { former, now, conditions };
    }
    return this.#latest.conditions;
  }
}

function withMachineFacts(status: NodeStatus, machine: Machine): NodeStatus {
  const given = Object.entries(status.nodeInfo ?? {}).filter(([, value]) => value !== '');
  return {
    ...status,
    addresses: status.addresses ?? [
      { type: 'InternalIP', address: addressOf(machine) },
      { type: 'Hostname', address: machine.name },
    ],
    daemonEndpoints: { kubeletEndpoint: { Port: KUBELET_PORT } },
    nodeInfo: { ...status.nodeInfo, ...SYSTEM_INFO, ...Object.fromEntries(given) },
  };
}
