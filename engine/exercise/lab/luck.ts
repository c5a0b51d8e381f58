import { isMirrorPod } from '../../api/pods.ts';
import type { Pod } from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { PENDING } from '../placement.ts';
import { podsOf, spreadFault } from './expectations.ts';
import type { Problem } from './problems.ts';
import type { PodsExpectation } from './schema.ts';

/** Far more than a lab's pods and nodes give. Past it the search ends, and the reader is not blamed. */
const MAX_LAYOUTS = 2000;

const withNode = (pod: Pod, nodeName: string | undefined): Pod => ({ ...pod, spec: { ...pod.spec, nodeName } });

/** Takes the pods off their nodes in a fork, and gives each layout that the scheduler could make of them. */
function* layouts(cluster: Cluster, pods: readonly Pod[], luck: PodsExpectation['luck']): Generator<string[]> {
  // The fork's clock never runs, so only the scheduler's cache sees these writes.
  const { store, scheduler } = cluster.fork();
  for (const pod of pods) store.remove(pod);
  // Replicas are alike, so it does not matter which of them went where.
  const shapes = pods.map((pod) =>
    JSON.stringify([pod.metadata.labels, pod.metadata.ownerReferences ?? pod.metadata.uid]),
  );
  const seen = new Set<string>();
  function* extend(places: string[]): Generator<string[]> {
    const key = places
      .map((place, index) => `${place} ${shapes[index]}`)
      .sort()
      .join();
    if (seen.has(key) || seen.size >= MAX_LAYOUTS) return;
    seen.add(key);
    const pod = pods[places.length];
    if (!pod) return yield places;
    const { feasible, best } = scheduler.optionsFor(withNode(pod, undefined));
    if (feasible.length === 0) return yield [...places, PENDING];
    for (const node of luck === 'ties' ? best : feasible) {
      const placed = withNode(pod, node);
      store.put(placed);
      yield* extend([...places, node]);
      store.remove(placed);
    }
  }
  yield* extend([]);
}

/** For pods that are where they should be: whether they had to be. */
export function luckProblem(expected: PodsExpectation, cluster: Cluster): Problem | undefined {
  const bound = podsOf(expected, cluster.store).filter((pod) => pod.spec.nodeName && !isMirrorPod(pod));
  const about = ({ metadata, spec }: Pod) => ({ pod: metadata.name, node: spec.nodeName as string });
  const scheduled = bound.filter((pod) => cluster.scheduler.decisionFor(pod)?.selected === pod.spec.nodeName);
  // Only kube-scheduler's choices are searched for luck. What another scheduler placed stays where it is.
  const direct = bound.find((pod) => cluster.decisionFor(pod)?.selected !== pod.spec.nodeName);
  if (direct && !expected.byHand) return { reason: 'bypassed', ...about(direct) };
  if (expected.luck === 'off' || !(expected.on || expected.spread)) return undefined;

  const fixed = podsOf(expected, cluster.store).flatMap((pod) =>
    scheduled.includes(pod) ? [] : (pod.spec.nodeName ?? []),
  );
  const nodes = cluster.store.list('Node');
  const { on } = expected;
  for (const places of layouts(cluster, scheduled, expected.luck)) {
    const stray = on ? places.findIndex((place) => !on.includes(place)) : places.indexOf(PENDING);
    const spread =
      stray < 0 && !places.includes(PENDING) ? spreadFault(expected, [...places, ...fixed], nodes) : undefined;
    if (stray < 0 && !spread) continue;
    const index = stray >= 0 ? stray : places.findIndex((place, each) => place !== scheduled[each]?.spec.nodeName);
    return { reason: 'luck', ...about(scheduled[index] as Pod), other: places[index] as string, spread };
  }
  return undefined;
}
