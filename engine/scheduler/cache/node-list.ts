import { zoneKey } from '../../api/nodes.ts';
import type { NodeInfo } from './node-info.ts';

export interface ImageState {
  readonly size: number;
  readonly nodes: Set<NodeInfo>;
}

/** What is known of the nodes as a whole. It is rebuilt after one of them changes. */
export interface NodeList {
  /** Zones take turns, so that a search that stops early has still seen every zone. */
  readonly nodes: readonly NodeInfo[];
  readonly names: readonly string[];
  readonly images: ReadonlyMap<string, ImageState>;
}

export function listNodes(all: readonly NodeInfo[]): NodeList {
  const zones = new Map<string, NodeInfo[]>();
  const images = new Map<string, ImageState>();
  for (const info of all) {
    const zone = zoneKey(info.node);
    if (!zones.get(zone)?.push(info)) zones.set(zone, [info]);
    for (const { names = [], sizeBytes = 0 } of info.node.status.images ?? []) {
      for (const name of names) {
        if (!images.get(name)?.nodes.add(info)) images.set(name, { size: sizeBytes, nodes: new Set([info]) });
      }
    }
  }
  const nodes: NodeInfo[] = [];
  for (let turn = 0; nodes.length < all.length; turn++) {
    for (const zone of zones.values()) if (turn < zone.length) nodes.push(zone[turn] as NodeInfo);
  }
  return { nodes, names: nodes.map(({ name }) => name), images };
}
