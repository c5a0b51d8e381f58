import type { Node, Taint } from '../../api/types/index.ts';
import { type Amounts, amountsOf, type PodInfo } from './pod-info.ts';

/** A node and the running totals of the pods bound to it. */
export class NodeInfo {
  readonly name: string;
  readonly pods = new Set<PodInfo>();
  /** Its place in the current NodeList. */
  index = 0;
  node!: Node;
  labels!: ReadonlyMap<string, string>;
  taints!: readonly Taint[];
  isCordoned = false;
  allocatable!: Amounts;
  maxPods = 0;
  podCount = 0;
  cpu = 0;
  memory = 0;
  nonZeroCpu = 0;
  nonZeroMemory = 0;
  readonly others = new Map<string, number>();

  constructor(node: Node) {
    this.name = node.metadata.name;
    this.setNode(node);
  }

  setNode(node: Node): void {
    this.node = node;
    this.labels = new Map(Object.entries(node.metadata.labels ?? {}));
    this.taints = [...(node.spec.taints ?? [])];
    this.isCordoned = node.spec.unschedulable ?? false;
    this.allocatable = amountsOf(node.status.allocatable);
    this.maxPods = this.allocatable.others.get('pods') ?? 0;
  }

  /** Adds a pod to the totals, or takes it off them. */
  count(info: PodInfo, delta: 1 | -1): void {
    if (delta > 0) this.pods.add(info);
    else this.pods.delete(info);
    this.podCount = this.pods.size;
    const { requests, nonZeroRequests } = info;
    this.cpu += delta * requests.cpu;
    this.memory += delta * requests.memory;
    this.nonZeroCpu += delta * nonZeroRequests.cpu;
    this.nonZeroMemory += delta * nonZeroRequests.memory;
    for (const [name, amount] of requests.others) this.others.set(name, (this.others.get(name) ?? 0) + delta * amount);
  }
}
