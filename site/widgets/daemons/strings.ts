import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  title: 'One agent on every node',
  addNode: 'Add a node',
  deletePods: 'Delete the agents',
  tolerate: 'Tolerate the control plane',
  cordon: 'Cordon',
  cordonNode: (node: string) => `Cordon ${node}`,
  taint: (node: string) => `Taint on ${node}`,
  noTaint: 'None',
  wanted: 'Eligible: gets one agent',
  wantedThoughCordoned: 'Eligible: agents tolerate a cordon',
  kept: 'NoSchedule: its agent stays, but would not be replaced',
  barred: 'Not eligible: gets no agent',
  count: (agents: number, eligible: number, nodes: number) =>
    `${agents} ${agents === 1 ? 'agent' : 'agents'} for ${eligible} eligible of ${nodes} nodes. The Deployment web keeps its one replica, however many nodes there are.`,
  leftOver: (node: string) =>
    `The agent on ${node} was there before the taint. Delete the agents, and see whether it returns.`,
  gone: 'The DaemonSet is deleted. Reset brings it back.',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
