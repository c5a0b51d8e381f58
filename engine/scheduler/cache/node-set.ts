import type { NodeInfo } from './node-info.ts';
import type { NodeList } from './node-list.ts';

/** Some of a NodeList's nodes, by index, so that a plugin that reads only arrays never touches the nodes. */
export class NodeSet {
  readonly indexes: Int32Array;
  readonly #list: NodeList;
  #nodes: NodeInfo[] | undefined;

  constructor(list: NodeList, indexes: Int32Array) {
    this.#list = list;
    this.indexes = indexes;
  }

  get size(): number {
    return this.indexes.length;
  }

  get nodes(): readonly NodeInfo[] {
    if (!this.#nodes) {
      this.#nodes = [];
      for (let i = 0; i < this.size; i++) this.#nodes.push(this.at(i));
    }
    return this.#nodes;
  }

  at(position: number): NodeInfo {
    return this.#list.nodes[this.indexes[position] as number] as NodeInfo;
  }
}
