import type { Kind, KubeObject } from '../api/types/index.ts';
import { ApiError } from './errors.ts';
import type { WriteRequest } from './request.ts';

export const MAX_NODES = 6_000;
export const MAX_PODS = 60_000;

const MAX_OBJECTS: Partial<Record<Kind, number>> = { Node: MAX_NODES, Pod: MAX_PODS };

function podsWanted(object: KubeObject): number {
  switch (object.kind) {
    case 'Deployment':
    case 'ReplicaSet':
    case 'StatefulSet':
      return object.spec.replicas;
    case 'Job':
      return object.spec.completions ?? object.spec.parallelism;
    default:
      return 0;
  }
}

/** Refuses what real Kubernetes would accept and a browser tab could not hold. */
export function enforceLimits({ object, old, store }: WriteRequest): void {
  const max = MAX_OBJECTS[object.kind];
  const wanted = podsWanted(object);
  if (!old && max !== undefined && store.all(object.kind).size >= max) {
    throw new ApiError('NotSimulated', `the simulator holds at most ${max} ${object.kind.toLowerCase()}s`);
  }
  if (wanted > MAX_PODS) {
    const asker = `${object.kind} ${JSON.stringify(object.metadata.name)}`;
    throw new ApiError('NotSimulated', `${asker} asks for ${wanted} pods, and the simulator holds at most ${MAX_PODS}`);
  }
}
