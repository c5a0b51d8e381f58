import type { Node, Taint } from '../../api/types/index.ts';
import { type Amounts, amountsOf, type PodInfo } from './pod-info.ts';

/** The places in a row of `NodeInfo.figures`. The first two are allocatable, and the last is what is left. */
export const CPU = 0;
export const MEMORY = 1;
export const REQUESTED_CPU = 2;
export const REQUESTED_MEMORY = 3;
export const NON_ZERO_CPU = 4;
export const NON_ZERO_MEMORY = 5;
export const FREE_SLOTS = 6;
export const ROW_LENGTH = 8;

/** A node and the running totals of the pods bound to it. */
export class NodeInfo {
  readonly name: string;
  /** Its place in the current NodeList. */
  index = 0;
  isCordoned = false;
  /**
   * What every cycle reads of every node. A NodeList lays its nodes' rows end to end in one array, which is
   * several times quicker to walk than numbers scattered over the heap. This node's row begins at `row`.
   */
  figures: Float64Array = new Float64Array(ROW_LENGTH);
  row = 0;
  readonly pods = new Set<PodInfo>();
  node!: Node;
  labels!: ReadonlyMap<string, string>;
  taints!: readonly Taint[];
  allocatable!: Amounts;
  /** What is requested of resources other than CPU and memory. */
  readonly others = new Map<string, number>();

  constructor(node: Node) {
    this.name = node.metadata.name;
    this.setNode(node);
  }

  figure(place: number): number {
    return this.figures[this.row + place] as number;
  }

  setNode(node: Node): void {
    const previous: Node | undefined = this.node;
    this.node = node;
    if (!previous || previous.metadata.labels !== node.metadata.labels) {
      this.labels = new Map(Object.entries(node.metadata.labels ?? {}));
    }
    this.taints = node.spec.taints ?? [];
    this.isCordoned = node.spec.unschedulable ?? false;
    this.allocatable = amountsOf(node.status.allocatable);
    this.figures[this.row + CPU] = this.allocatable.cpu;
    this.figures[this.row + MEMORY] = this.allocatable.memory;
    this.figures[this.row + FREE_SLOTS] = (this.allocatable.others.get('pods') ?? 0) - this.pods.size;
  }

  /** Takes the node's place in a NodeList, and its row in that list's figures. */
  moveTo(index: number, figures: Float64Array): void {
    const row = index * ROW_LENGTH;
    for (let place = 0; place < ROW_LENGTH; place++) figures[row + place] = this.figure(place);
    this.index = index;
    this.figures = figures;
    this.row = row;
  }

  /** Adds a pod to the totals, or takes it off them. */
  count(info: PodInfo, delta: 1 | -1): void {
    if (delta > 0) this.pods.add(info);
    else this.pods.delete(info);
    const { requests, nonZeroRequests } = info;
    this.#add(FREE_SLOTS, -delta);
    this.#add(REQUESTED_CPU, delta * requests.cpu);
    this.#add(REQUESTED_MEMORY, delta * requests.memory);
    this.#add(NON_ZERO_CPU, delta * nonZeroRequests.cpu);
    this.#add(NON_ZERO_MEMORY, delta * nonZeroRequests.memory);
    if (requests.others.size === 0) return;
    for (const [name, amount] of requests.others) this.others.set(name, (this.others.get(name) ?? 0) + delta * amount);
  }

  #add(place: number, amount: number): void {
    this.figures[this.row + place] = this.figure(place) + amount;
  }
}
