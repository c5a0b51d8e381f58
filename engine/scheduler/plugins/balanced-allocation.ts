import type { NodeInfo } from '../cache/node-info.ts';
import { MAX_SCORE, type Plugin } from './plugin.ts';

/** Prefers the node whose CPU and memory would be equally full. */
export const balancedAllocation: Plugin = {
  name: 'NodeResourcesBalancedAllocation',

  score({ requests: { cpu, memory } }, nodes, scores) {
    // Such a pod changes no node's balance, so every one of them would pick the same node.
    if (cpu === 0 && memory === 0) return false;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i] as NodeInfo;
      const { allocatable } = node;
      const cpuShare = Math.min(1, (node.cpu + cpu) / allocatable.cpu);
      const memoryShare = Math.min(1, (node.memory + memory) / allocatable.memory);
      const deviation = allocatable.cpu > 0 && allocatable.memory > 0 ? Math.abs(cpuShare - memoryShare) / 2 : 0;
      scores[i] = (1 - deviation) * MAX_SCORE;
    }
    return true;
  },
};
