import { sameValue } from '../../api/objects.ts';
import { podRequests, resourceAmount } from '../../api/pod-resources.ts';
import type { Pod, ResourceList } from '../../api/types/index.ts';
import { NodeInfo } from '../cache/node-info.ts';
import { type Amounts, ASSUMED_REQUESTS, amountsOf } from '../cache/pod-info.ts';
import { type Filter, MAX_SCORE, type Plugin, type Rejection } from './plugin.ts';

function othersFit({ others }: Amounts, node: NodeInfo): boolean {
  for (const [name, wanted] of others) {
    if (wanted > 0 && wanted > (node.allocatable.others.get(name) ?? 0) - (node.others.get(name) ?? 0)) return false;
  }
  return true;
}

/** Every shortage at once. No eviction helps with a request that is larger than the whole node. */
function shortages({ cpu, memory, others }: Amounts, node: NodeInfo): Rejection {
  const reasons = node.pods.size < node.maxPods ? [] : ['Too many pods'];
  let isResolvable = true;
  const test = (name: string, wanted: number, allocatable = 0, used = 0): void => {
    if (wanted === 0 || wanted <= allocatable - used) return;
    reasons.push(`Insufficient ${name}`);
    if (wanted > allocatable) isResolvable = false;
  };
  test('cpu', cpu, node.allocatable.cpu, node.cpu);
  test('memory', memory, node.allocatable.memory, node.memory);
  for (const [name, wanted] of others) test(name, wanted, node.allocatable.others.get(name), node.others.get(name));
  return { plugin: 'NodeResourcesFit', reasons, isResolvable };
}

function fitFilter(requests: Amounts): Filter {
  const { cpu, memory, others } = requests;
  const answers: Rejection[] = [];
  return {
    check(node) {
      const fits =
        node.podCount < node.maxPods &&
        (cpu === 0 || cpu <= node.allocatable.cpu - node.cpu) &&
        (memory === 0 || memory <= node.allocatable.memory - node.memory) &&
        (others.size === 0 || othersFit(requests, node));
      if (fits) return undefined;
      const answer = shortages(requests, node);
      const known = answers.find((each) => sameValue(each, answer));
      if (!known) answers.push(answer);
      return known ?? answer;
    },
  };
}

function freePercent(requested: number, allocatable: number): number {
  return requested >= allocatable ? 0 : Math.floor(((allocatable - requested) * MAX_SCORE) / allocatable);
}

/** Whether any resource that the pod asks for is larger in `more` than in `less`. */
function wantsMoreOf(pod: Pod, more: ResourceList | undefined, less: ResourceList | undefined): boolean {
  const requests = podRequests(pod.spec);
  return Object.keys(requests).some(
    (name) => resourceAmount(requests, name) > 0 && resourceAmount(more, name) > resourceAmount(less, name),
  );
}

export const nodeResourcesFit: Plugin = {
  name: 'NodeResourcesFit',

  filter: ({ requests }) => fitFilter(requests),

  /** LeastAllocated: the mean share of CPU and memory that would still be free. */
  score({ pod }, nodes, scores) {
    // In v1.34 this one sum overlooks the incoming pod's pod-level requests, though its filter counts them.
    const spec = pod.spec.resources ? { ...pod.spec, resources: undefined } : pod.spec;
    const { cpu, memory } = amountsOf(podRequests(spec, ASSUMED_REQUESTS));
    for (let i = 0; i < nodes.length; i++) {
      const { allocatable, nonZeroCpu, nonZeroMemory } = nodes[i] as NodeInfo;
      const sum =
        freePercent(nonZeroCpu + cpu, allocatable.cpu) + freePercent(nonZeroMemory + memory, allocatable.memory);
      // A resource that the node lacks is left out of the mean.
      scores[i] = allocatable.cpu > 0 && allocatable.memory > 0 ? sum >> 1 : sum;
    }
    return true;
  },

  onNode({ before, after }) {
    const [was, is] = [before?.status.allocatable, after?.status.allocatable];
    if (!after || (before && sameValue(was, is))) return undefined;
    const empty = new NodeInfo(after);
    const hasMoreSlots = !before || resourceAmount(is, 'pods') > resourceAmount(was, 'pods');
    return (pod) =>
      !fitFilter(amountsOf(podRequests(pod.spec))).check(empty) && (hasMoreSlots || wantsMoreOf(pod, is, was));
  },

  onBoundPod({ before, after }) {
    if (!after) return () => true;
    if (!before || before.spec === after.spec) return undefined;
    const [was, is] = [podRequests(before.spec), podRequests(after.spec)];
    return (pod) => wantsMoreOf(pod, was, is);
  },

  onOwnUpdate: (before, after) => wantsMoreOf(before, podRequests(before.spec), podRequests(after.spec)),
};
