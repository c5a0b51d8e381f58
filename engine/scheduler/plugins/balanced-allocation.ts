import { CPU, MEMORY, REQUESTED_CPU, REQUESTED_MEMORY, ROW_LENGTH } from '../cache/node-info.ts';
import type { PluginArgs } from '../config/types.ts';
import { MAX_SCORE, type Plugin } from './plugin.ts';
import { amountIn, imbalance, loadsOn } from './resource-scores.ts';

function shareOf(requested: number, allocatable: number): number {
  return requested < allocatable ? requested / allocatable : 1;
}

/** Prefers the node whose CPU and memory would be equally full. */
const ofCpuAndMemory: Plugin = {
  name: 'NodeResourcesBalancedAllocation',

  score({ requests: { cpu, memory } }, { indexes }, scores, { list: { figures } }) {
    // Such a pod changes no node's balance, so every one of them would pick the same node.
    if (cpu === 0 && memory === 0) return false;
    for (let i = 0; i < indexes.length; i++) {
      const row = (indexes[i] as number) * ROW_LENGTH;
      const allCpu = figures[row + CPU] as number;
      const allMemory = figures[row + MEMORY] as number;
      const cpuShare = shareOf((figures[row + REQUESTED_CPU] as number) + cpu, allCpu);
      const memoryShare = shareOf((figures[row + REQUESTED_MEMORY] as number) + memory, allMemory);
      const deviation = allCpu > 0 && allMemory > 0 ? Math.abs(cpuShare - memoryShare) / 2 : 0;
      scores[i] = (1 - deviation) * MAX_SCORE;
    }
    return true;
  },
};

export function balancedAllocation({ resources }: PluginArgs['NodeResourcesBalancedAllocation'] = {}): Plugin {
  if (!resources) return ofCpuAndMemory;
  return {
    ...ofCpuAndMemory,
    score({ requests }, { nodes }, scores) {
      if (resources.every(({ name }) => amountIn(requests, name) === 0)) return false;
      scores.set(nodes.map((node) => (1 - imbalance(loadsOn(node, requests, resources, false))) * MAX_SCORE));
      return true;
    },
  };
}
