import { sameValue } from '../../api/objects.ts';
import { podRequests, resourceAmount } from '../../api/pod-resources.ts';
import { reservedSpec } from '../../api/resize.ts';
import type { Pod, ResourceList } from '../../api/types/index.ts';
import { isExtended } from '../../apiserver/validation/resources.ts';
import {
  CPU,
  FREE_SLOTS,
  MEMORY,
  NON_ZERO_CPU,
  NON_ZERO_MEMORY,
  NodeInfo,
  REQUESTED_CPU,
  REQUESTED_MEMORY,
  ROW_LENGTH,
} from '../cache/node-info.ts';
import { type Amounts, ASSUMED_REQUESTS, amountsOf, type PodInfo } from '../cache/pod-info.ts';
import type { PluginArgs } from '../config/types.ts';
import { type Filter, MAX_SCORE, type Plugin, type Rejection } from './plugin.ts';
import { DEFAULT_RESOURCES, loadsOn, strategyScore } from './resource-scores.ts';

function othersFit({ others }: Amounts, node: NodeInfo): boolean {
  for (const [name, wanted] of others) {
    if (wanted > 0 && wanted > (node.allocatable.others.get(name) ?? 0) - (node.others.get(name) ?? 0)) return false;
  }
  return true;
}

/** Every shortage at once. No eviction helps with a request that is larger than the whole node. */
function shortages({ cpu, memory, others }: Amounts, node: NodeInfo): Rejection {
  const reasons = node.figure(FREE_SLOTS) > 0 ? [] : ['Too many pods'];
  let isResolvable = true;
  const test = (name: string, wanted: number, allocatable = 0, used = 0): void => {
    if (wanted === 0 || wanted <= allocatable - used) return;
    reasons.push(`Insufficient ${name}`);
    if (wanted > allocatable) isResolvable = false;
  };
  test('cpu', cpu, node.allocatable.cpu, node.figure(REQUESTED_CPU));
  test('memory', memory, node.allocatable.memory, node.figure(REQUESTED_MEMORY));
  for (const [name, wanted] of others) test(name, wanted, node.allocatable.others.get(name), node.others.get(name));
  return { plugin: 'NodeResourcesFit', reasons, isResolvable };
}

function hasRoom(figures: Float64Array, row: number, cpu: number, memory: number): boolean {
  return (
    (figures[row + FREE_SLOTS] as number) > 0 &&
    (cpu === 0 || cpu <= (figures[row + CPU] as number) - (figures[row + REQUESTED_CPU] as number)) &&
    (memory === 0 || memory <= (figures[row + MEMORY] as number) - (figures[row + REQUESTED_MEMORY] as number))
  );
}

function markFullNodes(
  figures: Float64Array,
  { cpu, memory }: Amounts,
  from: number,
  to: number,
  marks: Uint8Array,
): void {
  for (let index = from; index < to; index++) if (!hasRoom(figures, index * ROW_LENGTH, cpu, memory)) marks[index] = 1;
}

function fitFilter(requests: Amounts, { figures }: { figures: Float64Array }): Filter {
  const { cpu, memory } = requests;
  const hasOthers = requests.others.size > 0;
  const answers: Rejection[] = [];
  return {
    markSuspects: hasOthers ? undefined : (from, to, marks) => markFullNodes(figures, requests, from, to, marks),
    check(node) {
      if (hasRoom(figures, node.row, cpu, memory) && (!hasOthers || othersFit(requests, node))) return undefined;
      const answer = shortages(requests, node);
      const known = answers.find((each) => sameValue(each, answer));
      if (!known) answers.push(answer);
      return known ?? answer;
    },
  };
}

function freePercent(requested: number, allocatable: number): number {
  return requested >= allocatable ? 0 : (((allocatable - requested) * MAX_SCORE) / allocatable) | 0;
}

/** Whether any resource that the pod asks for is larger in `more` than in `less`. */
function wantsMoreOf(pod: Pod, more: ResourceList | undefined, less: ResourceList | undefined): boolean {
  const requests = podRequests(pod.spec);
  return Object.keys(requests).some(
    (name) => resourceAmount(requests, name) > 0 && resourceAmount(more, name) > resourceAmount(less, name),
  );
}

/** In v1.34 the score overlooks the incoming pod's pod-level requests, though the filter counts them. */
function scoredRequests({ pod: { spec }, nonZeroRequests }: PodInfo): Amounts {
  return spec.resources ? amountsOf(podRequests({ ...spec, resources: undefined }, ASSUMED_REQUESTS)) : nonZeroRequests;
}

const byDefault: Plugin = {
  name: 'NodeResourcesFit',

  filter: ({ requests }, { list }) => fitFilter(requests, list),

  /** LeastAllocated: the mean share of CPU and memory that would still be free. */
  score(info, { indexes }, scores, { list: { figures } }) {
    const { cpu, memory } = scoredRequests(info);
    for (let i = 0; i < indexes.length; i++) {
      const row = (indexes[i] as number) * ROW_LENGTH;
      const allCpu = figures[row + CPU] as number;
      const allMemory = figures[row + MEMORY] as number;
      const sum =
        freePercent((figures[row + NON_ZERO_CPU] as number) + cpu, allCpu) +
        freePercent((figures[row + NON_ZERO_MEMORY] as number) + memory, allMemory);
      // A resource that the node lacks is left out of the mean.
      scores[i] = allCpu > 0 && allMemory > 0 ? sum >> 1 : sum;
    }
    return true;
  },

  onNode({ before, after }) {
    const [was, is] = [before?.status.allocatable, after?.status.allocatable];
    if (!after || (before && sameValue(was, is))) return undefined;
    const empty = new NodeInfo(after);
    const hasMoreSlots = !before || resourceAmount(is, 'pods') > resourceAmount(was, 'pods');
    return (pod) =>
      !fitFilter(amountsOf(podRequests(pod.spec)), empty).check(empty) && (hasMoreSlots || wantsMoreOf(pod, is, was));
  },

  onBoundPod({ before, after }) {
    if (!after) return () => true;
    if (!before || reservedSpec(before) === reservedSpec(after)) return undefined;
    const [was, is] = [podRequests(reservedSpec(before)), podRequests(reservedSpec(after))];
    return (pod) => wantsMoreOf(pod, was, is);
  },

  onOwnUpdate: (before, after) => wantsMoreOf(before, podRequests(before.spec), podRequests(after.spec)),
};

export function nodeResourcesFit(args?: PluginArgs['NodeResourcesFit']): Plugin {
  if (!args) return byDefault;
  const { ignoredResources = [], ignoredResourceGroups = [], scoringStrategy = { type: 'LeastAllocated' } } = args;
  const { resources = DEFAULT_RESOURCES } = scoringStrategy;
  // Only an extended resource can be ignored, and only by the filter.
  const counts = ([name]: [string, number]): boolean =>
    !isExtended(name) || !(ignoredResources.includes(name) || ignoredResourceGroups.includes(name.split('/')[0] ?? ''));
  return {
    ...byDefault,
    filter: ({ requests }, { list }) =>
      fitFilter({ ...requests, others: new Map([...requests.others].filter(counts)) }, list),
    score(info, { nodes }, scores) {
      const wanted = scoredRequests(info);
      scores.set(nodes.map((node) => strategyScore(scoringStrategy, loadsOn(node, wanted, resources, true))));
      return true;
    },
  };
}
