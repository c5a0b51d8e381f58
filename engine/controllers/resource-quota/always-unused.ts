import { countName } from '../../apiserver/admission/quota/usage.ts';
import { UNSIMULATED_RESOURCES } from '../../apiserver/kinds/unsimulated.ts';

const UNSIMULATED_USAGE =
  /^(secrets|replicationcontrollers|(.+\.storageclass\.storage\.k8s\.io\/)?(persistentvolumeclaims|requests\.storage)|.+\.deviceclass\.resource\.k8s\.io\/devices)$/;

/** Real resources that nothing in a simulated cluster can use. */
export function isAlwaysUnused(resource: string): boolean {
  return (
    UNSIMULATED_USAGE.test(resource) ||
    UNSIMULATED_RESOURCES.some((each) => each.namespaced && each.kind !== 'Event' && countName(each) === resource)
  );
}
