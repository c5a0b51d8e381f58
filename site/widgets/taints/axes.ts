import { formatTaint } from '#engine/api/taints.ts';
import type { Taint, Toleration } from '#engine/api/types/index.ts';
import type { ClusterView, PodView } from '../kit/index.ts';

/** The node whose taints are the matrix's columns. */
export const NODE = 'node01';

const OFFERED: readonly Taint[] = [
  { key: 'team', value: 'blue', effect: 'PreferNoSchedule' },
  { key: 'team', value: 'blue', effect: 'NoSchedule' },
  { key: 'team', value: 'blue', effect: 'NoExecute' },
  { key: 'repair', effect: 'NoExecute' },
];
/** The scenario's pods, from the least tolerant to the most. */
const PODS = ['plain', 'blue', 'red', 'any-team', 'patient', 'anything'];
const MAX_ROWS = 12;

export interface Column {
  /** The taint as kubectl writes it. */
  readonly id: string;
  readonly taint: Taint;
  readonly isOn: boolean;
}

export interface Row {
  readonly name: string;
  readonly tolerations: readonly Toleration[];
  /** Missing once the pod is gone. */
  readonly pod?: PodView;
}

/** The taints on offer, then any others that the node has. */
export function columnsOf(view: ClusterView): Column[] {
  const present = view.nodes.find(({ name }) => name === NODE)?.taints ?? [];
  const on = new Set(present.map(formatTaint));
  const all = new Map([...OFFERED, ...present].map((taint) => [formatTaint(taint), taint]));
  return [...all].map(([id, taint]) => ({ id, taint, isOn: on.has(id) }));
}

/** The scenario's pods, which keep their rows when they are gone, then any that the reader has made. */
export function rowsOf(view: ClusterView, opening: ClusterView): Row[] {
  const byName = ({ pods }: ClusterView): Map<string, PodView> =>
    new Map(pods.filter(({ namespace }) => namespace === 'default').map((pod) => [pod.name, pod]));
  const [live, first] = [byName(view), byName(opening)];
  return [...new Set([...PODS, ...live.keys()])].slice(0, MAX_ROWS).map((name) => {
    const pod = live.get(name);
    return { name, pod, tolerations: (pod ?? first.get(name))?.tolerations ?? [] };
  });
}

/** Leaves out the tolerations that Kubernetes adds to every pod, unless they bear on `taint`. */
export function ownTolerations({ tolerations }: Row, taint?: Taint): Toleration[] {
  return tolerations.filter(({ key }) => key === taint?.key || !key?.startsWith('node.kubernetes.io/'));
}
