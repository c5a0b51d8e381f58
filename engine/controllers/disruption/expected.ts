import { compareStrings, controllerOf, lookup } from '../../api/objects.ts';
import type {
  Deployment,
  OwnerReference,
  PodDisruptionBudget,
  ReplicaSet,
  StatefulSet,
} from '../../api/types/index.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import type { Store } from '../../apiserver/store.ts';
import { scaledValue } from '../common/availability.ts';
import type { Tally } from './tally.ts';

type Scalable = Deployment | ReplicaSet | StatefulSet;
type Failure = { readonly failure: string };

const SCALABLE: readonly Scalable['kind'][] = ['Deployment', 'ReplicaSet', 'StatefulSet'];

/** Who says how many pods there should be. A Deployment speaks for all its ReplicaSets. */
function scaleOwner(store: Store, reference: OwnerReference, namespace: string | undefined): Scalable | undefined {
  const kind = SCALABLE.find((each) => each === reference.kind);
  const owner = kind && store.get(kind, reference.name, namespace);
  if (!owner || owner.metadata.uid !== reference.uid) return undefined;
  const parent = controllerOf(owner);
  return (kind === 'ReplicaSet' && parent?.kind === 'Deployment' && scaleOwner(store, parent, namespace)) || owner;
}

function whyNoScale({ apiVersion, kind }: OwnerReference, podNames: ReadonlySet<string>): string {
  if (SCALABLE.some((each) => each === kind)) {
    return `found no controllers for pod "${[...podNames].sort(compareStrings)[0]}"`;
  }
  const group = apiVersion.includes('/') ? apiVersion.split('/')[0] : '';
  const plural = lookup(KINDS, kind)?.plural;
  if (!plural) return `no matches for kind "${kind}" in group "${group}"`;
  return `${group ? `${plural}.${group}` : plural} does not implement the scale subresource`;
}

function totalScale(store: Store, tally: Tally, namespace: string | undefined): number | Failure {
  const owners = new Set<Scalable>();
  for (const [, { reference, podNames }] of [...tally.owners].sort(([a], [b]) => compareStrings(a, b))) {
    const owner = scaleOwner(store, reference, namespace);
    if (!owner) return { failure: whyNoScale(reference, podNames) };
    owners.add(owner);
  }
  return [...owners].reduce((sum, { spec }) => sum + spec.replicas, 0);
}

/** Only a plain number in `minAvailable` can be judged without asking the pods' owners for their scale. */
export function needsScale({ spec }: PodDisruptionBudget): boolean {
  return spec.maxUnavailable !== undefined || typeof spec.minAvailable === 'string';
}

/** How many pods there should be, and how many of them must stay healthy. Both kinds of percentage round up. */
export function expectedCounts(
  store: Store,
  budget: PodDisruptionBudget,
  tally: Tally,
): { readonly expectedPods: number; readonly desiredHealthy: number } | Failure {
  const { minAvailable, maxUnavailable } = budget.spec;
  if (minAvailable === undefined && maxUnavailable === undefined) return { expectedPods: 0, desiredHealthy: 0 };
  const expectedPods = needsScale(budget) ? totalScale(store, tally, budget.metadata.namespace) : tally.pods;
  if (typeof expectedPods !== 'number') return expectedPods;
  const bound = scaledValue(maxUnavailable ?? minAvailable, expectedPods, Math.ceil);
  return { expectedPods, desiredHealthy: maxUnavailable === undefined ? bound : Math.max(0, expectedPods - bound) };
}
