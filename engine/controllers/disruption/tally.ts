import { controllerOf } from '../../api/objects.ts';
import { isReady } from '../../api/pods.ts';
import type { OwnerReference, Pod } from '../../api/types/index.ts';

export function isHealthy(pod: Pod): boolean {
  return !pod.metadata.deletionTimestamp && isReady(pod);
}

/** Running counts of the pods that a budget selects, so that a change to one pod does not recount them all. */
export class Tally {
  pods = 0;
  healthy = 0;
  unmanaged = 0;
  /** The pods' controllers, by uid. */
  readonly owners = new Map<string, { readonly reference: OwnerReference; readonly podNames: Set<string> }>();

  constructor(pods: readonly Pod[]) {
    for (const pod of pods) this.count(pod, 1);
  }

  count(pod: Pod, sign: 1 | -1): void {
    this.pods += sign;
    if (isHealthy(pod)) this.healthy += sign;
    const reference = controllerOf(pod);
    if (!reference) {
      this.unmanaged += sign;
      return;
    }
    const owner = this.owners.get(reference.uid) ?? { reference, podNames: new Set() };
    if (sign > 0) owner.podNames.add(pod.metadata.name);
    else owner.podNames.delete(pod.metadata.name);
    if (owner.podNames.size > 0) this.owners.set(reference.uid, owner);
    else this.owners.delete(reference.uid);
  }
}
