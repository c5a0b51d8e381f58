// The hard constraints, restated naively and sharing no code with the engine. It knows what manifests.ts draws.
import type { LabelSelector, Node, Pod, Taint } from '#engine/api/types/index.ts';
import type { Store } from '#engine/apiserver/store.ts';

const UNITS: Record<string, number> = { '': 1000, m: 1, Ki: 1000 * 2 ** 10, Mi: 1000 * 2 ** 20, Gi: 1000 * 2 ** 30 };

function thousandths(quantity = '0'): number {
  const unit = UNITS[quantity.replace(/^\d+/, '')];
  if (unit === undefined) throw new Error(`the oracle cannot read ${quantity}`);
  return Number.parseInt(quantity, 10) * unit;
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const request = (pod: Pod, name: string) =>
  sum(pod.spec.containers.map(({ resources }) => thousandths(resources?.requests?.[name])));
const hostPorts = (pod: Pod) =>
  pod.spec.containers.flatMap(({ ports = [] }) => ports.flatMap((port) => port.hostPort ?? []));
const label = (node: Node | undefined, key: string) => node?.metadata.labels?.[key];

function selects(owner: Pod, selector: LabelSelector | undefined, pod: Pod): boolean {
  const wanted = Object.entries(selector?.matchLabels ?? {});
  const isNeighbour = owner.metadata.namespace === pod.metadata.namespace;
  return isNeighbour && wanted.every(([key, value]) => pod.metadata.labels?.[key] === value);
}

function tolerates(pod: Pod, taint: Taint): boolean {
  return (pod.spec.tolerations ?? []).some(
    ({ key, operator, value, effect }) =>
      (!effect || effect === taint.effect) &&
      (!key || key === taint.key) &&
      (operator === 'Exists' || (value ?? '') === (taint.value ?? '')),
  );
}

function wantsNode({ spec }: Pod, node: Node): boolean {
  const terms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  const matchesTerms = terms?.some(
    ({ matchExpressions = [], matchFields = [] }) =>
      matchFields.every(({ values }) => values?.includes(node.metadata.name)) &&
      matchExpressions.every(({ key, operator, values = [] }) => {
        return values.includes(label(node, key) ?? '') === (operator === 'In');
      }),
  );
  const matchesSelector = Object.entries(spec.nodeSelector ?? {}).every(([key, value]) => label(node, key) === value);
  return matchesSelector && (matchesTerms ?? true);
}

function required(pod: Pod, kind: 'podAffinity' | 'podAntiAffinity') {
  return pod.spec.affinity?.[kind]?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
}

/** The rules that `pod` would break on `node`, given every other pod. */
export function violations(store: Store, pod: Pod, node: Node): string[] {
  const others = store
    .list('Pod')
    .filter(({ metadata, status }) => metadata.uid !== pod.metadata.uid && !/Succeeded|Failed/.test(`${status.phase}`));
  const here = others.filter(({ spec }) => spec.nodeName === node.metadata.name);
  const domainOf = (other: Pod, key: string) => label(store.get('Node', other.spec.nodeName ?? ''), key);
  const isNear = (other: Pod, key: string) =>
    label(node, key) !== undefined && domainOf(other, key) === label(node, key);
  const repels = (a: Pod, b: Pod, placed: Pod) =>
    required(a, 'podAntiAffinity').some(
      (term) => selects(a, term.labelSelector, b) && isNear(placed, term.topologyKey),
    );
  const lacks = (name: string) =>
    request(pod, name) > 0 &&
    sum([pod, ...here].map((each) => request(each, name))) > thousandths(node.status.allocatable?.[name]);

  const broken = {
    cpu: lacks('cpu'),
    memory: lacks('memory'),
    pods: here.length >= Number(node.status.allocatable?.pods),
    hostPort: here.flatMap(hostPorts).some((port) => hostPorts(pod).includes(port)),
    cordon:
      node.spec.unschedulable && !tolerates(pod, { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' }),
    taint: node.spec.taints?.some((taint) => taint.effect !== 'PreferNoSchedule' && !tolerates(pod, taint)),
    nodeAffinity: !wantsNode(pod, node),
    antiAffinity: others.some((other) => repels(pod, other, other) || repels(other, pod, other)),
    affinity: required(pod, 'podAffinity').some(({ labelSelector, topologyKey }) => {
      const peers = others.filter((other) => selects(pod, labelSelector, other) && domainOf(other, topologyKey));
      const isFirst = peers.length === 0 && selects(pod, labelSelector, pod) && label(node, topologyKey);
      return !isFirst && !peers.some((peer) => isNear(peer, topologyKey));
    }),
    spread: pod.spec.topologySpreadConstraints?.some(({ labelSelector, topologyKey, maxSkew, whenUnsatisfiable }) => {
      if (whenUnsatisfiable !== 'DoNotSchedule') return false;
      if (label(node, topologyKey) === undefined) return true;
      const eligible = store.list('Node').filter((each) => label(each, topologyKey) && wantsNode(pod, each));
      const peers = others.filter(
        (other) =>
          !other.metadata.deletionTimestamp &&
          selects(pod, labelSelector, other) &&
          eligible.some(({ metadata }) => metadata.name === other.spec.nodeName),
      );
      const countBeside = (each: Node) =>
        peers.filter((peer) => domainOf(peer, topologyKey) === label(each, topologyKey)).length;
      const self = Number(selects(pod, labelSelector, pod));
      return countBeside(node) + self - Math.min(...eligible.map(countBeside)) > maxSkew;
    }),
  };
  return Object.entries(broken).flatMap(([rule, isBroken]) => (isBroken ? [rule] : []));
}
