// The vocabulary that generated cases draw on, and the objects that all of them share.
import type { Draft, Kind } from '#engine/api/types/index.ts';
import { HOSTNAME_LABEL, ZONE_LABEL } from '#engine/api/well-known.ts';

export const APPS = ['web', 'db', 'cache'] as const;
export const NAMESPACES = ['default', 'shop', 'billing'] as const;
export const TOPOLOGY_KEYS = [HOSTNAME_LABEL, ZONE_LABEL, ZONE_LABEL, 'rack'] as const;
export const TAINT_KEYS = ['spot', 'team', 'gpu'] as const;
export const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'PreferNoSchedule', 'NoExecute'] as const;
export const GPU = 'example.com/gpu';
export const NODE_LABELS = {
  disk: ['ssd', 'hdd', 'nvme'],
  gen: ['1', '3', '10', 'x'],
  rack: ['r1', 'r2', 'r3'],
  [ZONE_LABEL]: ['a', 'b', 'c'],
};
/** By the name that a node reports, in MiB. */
export const IMAGE_SIZES = {
  'nginx:latest': 190,
  'redis:7': 15,
  'registry.example:5000/model:latest': 2400,
  'java:21': 620,
};
export const IMAGES = ['nginx', 'redis:7', 'registry.example:5000/model', 'java:21', 'busybox'] as const;

const PRIORITIES = { batch: -10, low: 10, medium: 100, high: 1000 };

export const SHARED_OBJECTS: readonly Draft<Kind>[] = [
  { kind: 'Namespace', metadata: { name: 'shop', labels: { team: 'front' } } },
  { kind: 'Namespace', metadata: { name: 'billing', labels: { team: 'back' } } },
  ...Object.entries(PRIORITIES).map(([name, value]) => ({ kind: 'PriorityClass' as const, metadata: { name }, value })),
  { kind: 'PriorityClass', metadata: { name: 'polite' }, value: 2000, preemptionPolicy: 'Never' },
];

export function configurationOf(profiles: readonly object[]): object {
  return { apiVersion: 'kubescheduler.config.k8s.io/v1', kind: 'KubeSchedulerConfiguration', profiles };
}

/** With no controller to lift it, a new node's taint would stay; and a pod may state its overhead directly. */
export const ADMISSION_OFF = ['TaintNodesByCondition', 'RuntimeClass'];
