// What kubectl cannot do.
import { requiredTerms } from '../../api/node-affinity.ts';
import { maxResources, podRequests } from '../../api/pod-resources.ts';
import type { Labels, Node, Pod } from '../../api/types/index.ts';
import { CONTROL_PLANE_ROLE, HOSTNAME_LABEL } from '../../api/well-known.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { builtInLabels } from '../../kubelet/node-status.ts';
import type { Action, Diagnosis } from '../types.ts';
import { valueFor } from './plans.ts';

const NEW_NODE = 'new-node';
const SMALLEST_NODE = { cpu: '2', memory: '4Gi', pods: '110' };
const MAX_NEW_NODES = 50;
const MAX_OF_A_KIND = 4;

/** A node with room for the pod and the labels that its rules read, which are otherwise those of `model`. */
function nodeLike(model: Node | undefined, { spec }: Pod, count: number): Action {
  const { podAffinity, podAntiAffinity } = spec.affinity ?? {};
  const rules = [
    ...(spec.topologySpreadConstraints ?? []),
    ...[podAffinity, podAntiAffinity].flatMap((each) => each?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
  ];
  const entries = [
    ...rules.map(({ topologyKey }) => [topologyKey, model?.metadata.labels?.[topologyKey] ?? 'new']),
    ...(requiredTerms(spec)?.[0]?.matchExpressions ?? []).map((each) => [each.key, valueFor(each)]),
    ...Object.entries(spec.nodeSelector ?? {}),
  ];
  const labels: Labels = Object.fromEntries(
    entries.filter(([key, value]) => key !== HOSTNAME_LABEL && value !== undefined),
  );
  const { cpu, memory } = { ...SMALLEST_NODE, ...model?.status.allocatable };
  return { kind: 'addNode', count, allocatable: maxResources({ cpu, memory }, podRequests(spec)), labels };
}

/** Lists of actions. The first of each list that works is worth telling. */
export function actionsFor(
  { store, machines }: Cluster,
  pod: Pod,
  { blockers, groups }: Diagnosis,
  waiting: number,
): Action[][] {
  if (blockers.some(({ kind }) => kind === 'schedulerDown' || kind === 'noProfile'))
    return [[{ kind: 'startScheduler' }]];
  if (blockers.some(({ kind }) => kind !== 'noNodes')) return [];
  const repairs = groups
    .flatMap(({ nodes }) => nodes)
    .flatMap((node): Action[] => {
      const { isConnected = true, isKubeletRunning = true } = machines.get(node) ?? {};
      return isConnected && isKubeletRunning ? [] : [{ kind: isConnected ? 'startKubelet' : 'reconnect', node }];
    });
  const workers = groups
    .flatMap(({ nodes }) => nodes.slice(0, 2).flatMap((name) => store.get('Node', name) ?? []))
    .filter(({ metadata }) => metadata.labels?.[CONTROL_PLANE_ROLE] === undefined);
  // The workload's other Pending pods may take a new node first.
  const counts = [1, Math.min(Math.max(1, waiting), MAX_NEW_NODES)];
  const models = [...workers.slice(0, MAX_OF_A_KIND - 1), undefined];
  const nodes = models.flatMap((model) => counts.map((count) => nodeLike(model, pod, count)));
  return [repairs.slice(0, MAX_OF_A_KIND), [...new Map(nodes.map((each) => [JSON.stringify(each), each])).values()]];
}

export function perform({ sim, api, store, machines }: Cluster, action: Action): boolean {
  if (action.kind === 'startScheduler')
    sim.processes.start('tried/kube-scheduler', { program: 'kube-scheduler', args: ['--leader-elect=false'] });
  if (action.kind === 'reconnect') machines.setConnected(action.node, true);
  if (action.kind === 'startKubelet') machines.startKubelet(action.node);
  if (action.kind !== 'addNode') return true;
  for (let added = 0; added < action.count; added++) {
    let name = NEW_NODE;
    for (let number = 2; store.get('Node', name); number++) name = `${NEW_NODE}-${number}`;
    const capacity = { ...SMALLEST_NODE, ...action.allocatable };
    const metadata = { name, labels: { ...builtInLabels(name), ...action.labels } };
    api.create({ kind: 'Node', metadata, status: { capacity, allocatable: capacity } });
  }
  return true;
}
