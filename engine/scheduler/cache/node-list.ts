import { zoneKey } from '../../api/nodes.ts';
import { type NodeInfo, ROW_LENGTH } from './node-info.ts';
import { Topology } from './topology.ts';

export interface ImageState {
  readonly size: number;
  readonly nodes: Set<NodeInfo>;
}

/** Bounds the memory that pods with rules all their own can take. */
const MAX_REMEMBERED = 256;

function takingTurnsByZone(all: readonly NodeInfo[]): NodeInfo[] {
  const zones = new Map<string, NodeInfo[]>();
  for (const info of all) {
    const zone = zoneKey(info.node);
    if (!zones.get(zone)?.push(info)) zones.set(zone, [info]);
  }
  const nodes: NodeInfo[] = [];
  for (let turn = 0; nodes.length < all.length; turn++) {
    for (const zone of zones.values()) if (turn < zone.length) nodes.push(zone[turn] as NodeInfo);
  }
  return nodes;
}

function imagesOn(all: readonly NodeInfo[]): Map<string, ImageState> {
  const images = new Map<string, ImageState>();
  for (const info of all) {
    for (const { names = [], sizeBytes = 0 } of info.node.status.images ?? []) {
      for (const name of names) {
        if (!images.get(name)?.nodes.add(info)) images.set(name, { size: sizeBytes, nodes: new Set([info]) });
      }
    }
  }
  return images;
}

/** What is known of the nodes as a whole, leaving their pods aside. It is rebuilt after one of them changes. */
export class NodeList {
  /** Zones take turns, so that a search that stops early has still seen every zone. */
  readonly nodes: readonly NodeInfo[];
  readonly names: readonly string[];
  readonly images: ReadonlyMap<string, ImageState>;
  readonly figures: Float64Array;
  /** Working memory for a search, with a place for each node. Typed arrays are slow to allocate. */
  readonly marks: Uint8Array;
  readonly found: Int32Array;
  readonly #remembered = new Map<string, unknown>();

  constructor(all: readonly NodeInfo[]) {
    this.nodes = takingTurnsByZone(all);
    this.names = this.nodes.map(({ name }) => name);
    this.images = imagesOn(all);
    this.marks = new Uint8Array(all.length);
    this.found = new Int32Array(all.length);
    this.figures = new Float64Array(all.length * ROW_LENGTH);
    for (const [index, node] of this.nodes.entries()) node.moveTo(index, this.figures);
  }

  topology(key: string): Topology {
    return this.remember(`topology ${key}`, () => new Topology(key, this.nodes));
  }

  /** Works an answer out once for all the pods that ask. It may depend only on `question` and the Node objects. */
  remember<T>(question: string, answer: () => T): T {
    if (!this.#remembered.has(question)) {
      if (this.#remembered.size >= MAX_REMEMBERED) this.#remembered.clear();
      this.#remembered.set(question, answer());
    }
    return this.#remembered.get(question) as T;
  }

  /** The same for a whole number about each node, by index. */
  rememberByNode(question: string, answer: (node: NodeInfo) => number): Int32Array {
    return this.remember(question, () => Int32Array.from(this.nodes, answer));
  }
}
