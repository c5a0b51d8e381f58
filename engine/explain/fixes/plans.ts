// For each obstacle, the ways around it, and how invasive each is. docs/why.md gives the order.
import { labelValueErrors } from '../../api/names.ts';
import { controllerOf, keyOf, lookup } from '../../api/objects.ts';
import { resourceAmount } from '../../api/pod-resources.ts';
import { isMirrorPod, isTerminal, priorityOf } from '../../api/pods.ts';
import { parseInt64 } from '../../api/selectors.ts';
import type { Node, Pod, Requirement } from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Blocker, Edit, Obstacle } from '../types.ts';
import { requestWithin } from './requests.ts';

export interface Plan {
  readonly edits: readonly Edit[];
  readonly cost: number;
}

/** A pod, and the node that it is to be got onto. */
export interface Aim {
  readonly cluster: Cluster;
  readonly pod: Pod;
  readonly node: Node;
  /** How many of the workload's Pending pods the node would have to take for all of them to run. */
  readonly share: number;
}

/** A way that costs this much is offered only when there is no other. */
export const LAST_RESORT = 20;

const way = (cost: number, ...edits: Edit[]): Plan => ({ edits, cost });
const byCost = (a: Plan, b: Plan): number => a.cost - b.cost;

/** Such a key states a fact about the node, such as its zone or its health, which no command makes untrue. */
const isReserved = (key: string): boolean => /(^|\.)(kubernetes|k8s)\.io\//.test(key);

/** A value that meets the requirement, or nothing if the label has to be absent. */
export function valueFor({ operator, values = [] }: Requirement): string | undefined {
  if (operator === 'Gt' || operator === 'Lt')
    return String((parseInt64(values[0]) ?? 0n) + (operator === 'Gt' ? 1n : -1n));
  return operator === 'In' ? values[0] : operator === 'Exists' ? 'true' : undefined;
}

function relabel({ metadata: { name: node, labels } }: Node, key: string, value: string | undefined): Plan[] {
  if (isReserved(key) || labelValueErrors(value ?? '').length > 0) return [];
  if (value === undefined) return [way(7, { kind: 'unlabel', node, key })];
  return [way(lookup(labels, key) === undefined ? 2 : 7, { kind: 'label', node, key, value })];
}

function deleting({ cluster }: Aim, keys: readonly string[] = []): Plan[] {
  const pods = keys.flatMap((key) => cluster.store.all('Pod').get(key) ?? []);
  const isKept = (pod: Pod): boolean =>
    isMirrorPod(pod) || pod.metadata.namespace === 'kube-system' || controllerOf(pod)?.kind === 'DaemonSet';
  if (pods.length === 0 || pods.some(isKept)) return [];
  return [way(2 * LAST_RESORT * pods.length, ...keys.map((pod): Edit => ({ kind: 'deletePod', pod })))];
}

function neighbours({ cluster, node }: Aim): Pod[] {
  return [...cluster.store.podsOnNode(node.metadata.name)].filter((pod) => !isTerminal(pod));
}

function smallerRequests({ pod, share }: Aim, { resource, requested, here }: Obstacle & { kind: 'resource' }): Plan[] {
  const amount = (quantity: string): number => resourceAmount({ [resource]: quantity }, resource);
  return [...new Set([share, 1])].flatMap((parts) => {
    const edit = requestWithin(pod.spec, resource, amount(here.free) / parts);
    if (!edit) return [];
    const isZero = amount(edit.to) === 0 || Object.values(edit.containers).includes('0');
    return way(isZero ? LAST_RESORT : 3 + 5 * (1 - amount(edit.to) / amount(requested)), edit);
  });
}

function waysAround(obstacle: Obstacle, aim: Aim): Plan[] {
  const node = aim.node.metadata.name;
  switch (obstacle.kind) {
    case 'cordoned':
      return [way(2.5, { kind: 'uncordon', node })];
    case 'taint': {
      const { taint } = obstacle;
      if (taint.key.startsWith('node-role.kubernetes.io/')) return [way(LAST_RESORT - 1, { kind: 'tolerate', taint })];
      if (/^node\.(cloudprovider\.)?kubernetes\.io\//.test(taint.key)) return [];
      return [way(1, { kind: 'tolerate', taint }), way(8, { kind: 'untaint', node, taint })];
    }
    case 'nodeSelector':
      return [...relabel(aim.node, obstacle.key, obstacle.value), way(5, { kind: 'dropSelector', key: obstacle.key })];
    case 'nodeAffinity':
    case 'addedAffinity': {
      const { kind, term, requirement, isField } = obstacle;
      const labelled = requirement && !isField ? relabel(aim.node, requirement.key, valueFor(requirement)) : [];
      // A DaemonSet's pod is for one node.
      const isFixed = kind === 'addedAffinity' || controllerOf(aim.pod)?.kind === 'DaemonSet';
      return isFixed ? labelled : [...labelled, way(5, { kind: 'dropRequirement', term, requirement })];
    }
    case 'hostPort':
      return [way(6, { kind: 'dropHostPort', port: obstacle.port }), ...deleting(aim, obstacle.here?.pods)];
    case 'resource':
      return smallerRequests(aim, obstacle);
    case 'podCount': {
      const pods = neighbours(aim);
      const spare = pods
        .filter((pod) => deleting(aim, [keyOf(pod)]).length > 0)
        .sort((a, b) => priorityOf(a) - priorityOf(b));
      return deleting(aim, spare.slice(0, pods.length + 1 - (obstacle.here?.limit ?? 0)).map(keyOf));
    }
    case 'spread':
    case 'spreadLabel': {
      const { topologyKey } = obstacle;
      const to = obstacle.kind === 'spread' ? obstacle.here?.skew : undefined;
      return [
        ...(to ? [way(3.5, { kind: 'maxSkew', topologyKey, to })] : []),
        way(4.5, { kind: 'softenSpread', topologyKey }),
      ];
    }
    case 'podAffinity':
      return [way(5, { kind: 'softenAffinity' })];
    case 'podAntiAffinity': {
      const { term, topologyKey, selector } = obstacle;
      return [way(5, { kind: 'softenAntiAffinity', term, topologyKey, selector })];
    }
    case 'repelled':
      return deleting(aim, obstacle.here?.pods);
    case 'reserved':
      return [];
  }
}

export function together(plans: readonly Plan[]): Plan {
  const edits = new Map(plans.flatMap((plan) => plan.edits).map((edit) => [JSON.stringify(edit), edit]));
  return { edits: [...edits.values()], cost: plans.reduce((sum, { cost }) => sum + cost, 0) };
}

/** The cheapest way around every obstacle, and then the same with each other way around one of them. */
function combinations(obstacles: readonly Obstacle[], aim: Aim): Plan[] {
  const ways = obstacles.map((obstacle) => waysAround(obstacle, aim).sort(byCost));
  if (ways.some((each) => each.length === 0)) return [];
  const best = ways.map((each) => each[0] as Plan);
  const others = ways.flatMap((each, index) => each.slice(1).map((other) => best.with(index, other)));
  return [best, ...others].map(together);
}

/** One term of a node affinity is enough, so each gives its own list of what to overcome. */
function byTerm(obstacles: readonly Obstacle[], kind: 'nodeAffinity' | 'addedAffinity'): (readonly Obstacle[])[] {
  const terms = new Set(obstacles.flatMap((each) => (each.kind === kind ? each.term : [])));
  if (terms.size === 0) return [obstacles];
  return [...terms].map((term) => obstacles.filter((each) => each.kind !== kind || each.term === term));
}

const PREEMPTABLE: readonly Obstacle['kind'][] = ['resource', 'podCount', 'hostPort', 'repelled', 'podAntiAffinity'];

/** Plans that may get the pod onto the node, the least invasive first. Only a trial can tell. */
export function plansFor(obstacles: readonly Obstacle[], aim: Aim): Plan[] {
  const { pod } = aim;
  const mayPreempt =
    pod.spec.preemptionPolicy !== 'Never' && neighbours(aim).some((other) => priorityOf(other) < priorityOf(pod));
  return byTerm(obstacles, 'nodeAffinity')
    .flatMap((each) => byTerm(each, 'addedAffinity'))
    .flatMap((all) => {
      const lasting = all.filter(({ kind }) => !PREEMPTABLE.includes(kind));
      const preempting = mayPreempt && lasting.length < all.length ? combinations(lasting, aim).slice(0, 1) : [];
      return [...combinations(all, aim), ...preempting.map((plan) => together([plan, way(9)]))];
    })
    .sort(byCost);
}

/** A profile can have rules of its own, or be broken, and a pod can leave it. */
export const LEAVING_PROFILE = way(8, { kind: 'defaultScheduler' });

/** What every plan has to do as well. */
export function unblocking(blockers: readonly Blocker[]): Plan {
  return together(
    blockers.flatMap(({ kind }) => {
      if (kind === 'gates') return way(1, { kind: 'ungate' });
      return ['unknownScheduler', 'customScheduler'].includes(kind) ? way(1, { kind: 'defaultScheduler' }) : [];
    }),
  );
}
