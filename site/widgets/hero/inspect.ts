import type { Inspection } from '../kit/index.ts';

export function inspect({ cluster }: Inspection): { replicas: number } {
  return { replicas: cluster.store.get('Deployment', 'web', 'default')?.spec.replicas ?? 0 };
}
