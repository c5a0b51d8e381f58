// Each question, played on a fork.
import { budgetSelects } from '../../api/budgets.ts';
import { isConditionTrue } from '../../api/conditions.ts';
import { controllerOf, keyOf } from '../../api/objects.ts';
import { isActive, isMirrorPod, isTerminal } from '../../api/pods.ts';
import { HOUR, MINUTE, SECOND } from '../../api/time.ts';
import type { Pod } from '../../api/types/index.ts';
import { ZONE_LABEL } from '../../api/well-known.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { jumpingClock } from '../../kubectl/host.ts';
import { kubectl } from '../../kubectl/index.ts';
import { memoryFiles } from '../../kubectl/memory-files.ts';
import { parseWorkload } from '../causes/workload.ts';
import type { Block, Problem } from './types.ts';

export interface Played {
  readonly problem?: Problem;
  readonly blocks?: readonly Block[];
  readonly lostNodes?: readonly string[];
}

/** For replacements to start, and for the victims of their preemptions to leave. */
const SETTLING = 10 * MINUTE;
/** The node controller taints one node of a zone in this time. */
const TAINT_PERIOD = 10 * SECOND;
const LONGEST_TOLERATION = 24 * HOUR;
const DRAIN_FLAGS = ['--ignore-daemonsets', '--force', '--delete-emptydir-data', '--timeout=10m'];

/** Gives what kubectl complained of, if it failed. */
async function run(cluster: Cluster, ...args: string[]): Promise<string | undefined> {
  let complaint = '';
  const err = (text: string): void => {
    complaint = text.replace(/^error: /, '').trim();
  };
  const host = { cluster, files: memoryFiles(new Map()), clock: jumpingClock(cluster), stdin: new Uint8Array() };
  return (await kubectl(args, { ...host, out: () => {}, err })) === 0 ? undefined : complaint;
}

function podsBlock(type: 'daemonSetPods' | 'barePods' | 'emptyDir' | 'terminating', pods: readonly Pod[]): Block[] {
  return pods.length > 0 ? [{ type, pods: pods.map(keyOf) }] : [];
}

export async function drain(fork: Cluster, node: string): Promise<Played> {
  const { store } = fork;
  if (!store.get('Node', node)) return { problem: { type: 'noNode', name: node } };
  const isDaemon = (pod: Pod): boolean => controllerOf(pod)?.kind === 'DaemonSet';
  const present = store.podsOnNode(node).filter((pod) => !isMirrorPod(pod) && !isTerminal(pod));
  const evictable = present.filter((pod) => !isDaemon(pod));
  // kubectl takes the pod of a DaemonSet that does not exist for one with no controller.
  const isKept = (pod: Pod): boolean =>
    isDaemon(pod) && store.get('DaemonSet', controllerOf(pod)?.name ?? '', pod.metadata.namespace) !== undefined;
  const flags = [
    ...podsBlock('daemonSetPods', present.filter(isKept)),
    ...podsBlock(
      'barePods',
      present.filter((pod) => !controllerOf(pod) || (isDaemon(pod) && !isKept(pod))),
    ),
    ...podsBlock(
      'emptyDir',
      evictable.filter(({ spec }) => spec.volumes?.some(({ emptyDir }) => emptyDir)),
    ),
  ];
  await run(fork, 'drain', node, ...DRAIN_FLAGS);
  const uids = new Set(evictable.map(({ metadata }) => metadata.uid));
  const left = store.podsOnNode(node).filter(({ metadata }) => uids.has(metadata.uid));
  const held = new Map<string, { type: 'budget'; budgets: string[]; pods: string[] }>();
  for (const pod of left.filter(isActive)) {
    const budgets = store
      .list('PodDisruptionBudget')
      .filter((each) => budgetSelects(each, pod))
      .map(keyOf);
    const block = held.get(budgets.join()) ?? { type: 'budget', budgets, pods: [] };
    block.pods.push(keyOf(pod));
    if (budgets.length > 0) held.set(budgets.join(), block);
  }
  const terminating = podsBlock(
    'terminating',
    left.filter(({ metadata }) => metadata.deletionTimestamp),
  );
  fork.sim.advance(SETTLING);
  return { blocks: [...flags, ...held.values(), ...terminating] };
}

export function loseZone({ sim, store, machines, scheduler }: Cluster, zone: string): Played {
  const nodes = store.list('Node').filter(({ metadata }) => metadata.labels?.[ZONE_LABEL] === zone);
  const lostNodes = nodes.map(({ metadata }) => metadata.name);
  if (lostNodes.length === 0) return { problem: { type: 'noZone', name: zone } };
  let longest = 0;
  for (const node of lostNodes) {
    machines.setConnected(node, false);
    for (const { tolerationSeconds = 0 } of store.podsOnNode(node).flatMap(({ spec }) => spec.tolerations ?? [])) {
      longest = Math.max(longest, tolerationSeconds * SECOND);
    }
  }
  const wait = lostNodes.length * TAINT_PERIOD + Math.min(longest, LONGEST_TOLERATION) + SETTLING;
  scheduler.deferRetries(() => sim.advance(wait));
  sim.advance(MINUTE);
  // A Deployment's pod is replaced while it is still Terminating, and a StatefulSet's is not.
  const awaited = lostNodes
    .flatMap(store.podsOnNode)
    .filter((pod) => pod.metadata.deletionTimestamp && controllerOf(pod)?.kind === 'StatefulSet');
  const isAnyReady = store.list('Node').some((node) => isConditionTrue(node, 'Ready'));
  return { lostNodes, blocks: isAnyReady ? podsBlock('terminating', awaited) : [{ type: 'noNodeReady' }] };
}

export async function scale(fork: Cluster, target: string, namespace: string, to: number): Promise<Played> {
  if (!Number.isSafeInteger(to) || to < 0) return { problem: { type: 'badCount' } };
  const { kinds, name } = parseWorkload(target);
  const kind = kinds.find((each) => fork.store.get(each, name, namespace));
  if (!kind) return { problem: { type: 'noWorkload', name: target } };
  if (kind === 'DaemonSet' || kind === 'Job') return { problem: { type: 'notScalable', name: target } };
  const message = await run(fork, 'scale', `${kind}/${name}`, '-n', namespace, `--replicas=${to}`);
  if (message !== undefined) return { problem: { type: 'failed', message } };
  // A StatefulSet starts and stops its pods one by one.
  for (let before = -1; before !== fork.store.all('Pod').size; ) {
    before = fork.store.all('Pod').size;
    fork.sim.advance(SETTLING);
    if (kind !== 'StatefulSet' || fork.store.get(kind, name, namespace)?.status.replicas === to) break;
  }
  return {};
}
