import type { Invocation } from '../../command.ts';
import type { Flags } from '../../flags.ts';
import { CORDON_FLAGS } from '../cordon.ts';

export const DRAIN_FLAGS = {
  ...CORDON_FLAGS,
  force: { type: 'boolean', help: 'Also evict pods that no controller will replace.' },
  'ignore-daemonsets': { type: 'boolean', help: "Leave DaemonSets' pods where they are, and go on." },
  'delete-emptydir-data': { type: 'boolean', help: 'Also evict pods whose emptyDir data will be lost.' },
  'disable-eviction': { type: 'boolean', help: 'Delete the pods instead, which bypasses PodDisruptionBudgets.' },
  'grace-period': { type: 'int', default: -1, help: 'Seconds that each pod has to stop, in place of its own.' },
  'pod-selector': { type: 'string', help: 'Evict only the pods that have these labels.' },
  'skip-wait-for-delete-timeout': {
    type: 'int',
    help: 'Stop waiting for a pod whose deletion is this many seconds overdue.',
  },
  timeout: { type: 'duration', help: 'How long to wait for each node.' },
} as const satisfies Flags;

export type DrainCall = Invocation<typeof DRAIN_FLAGS>;
