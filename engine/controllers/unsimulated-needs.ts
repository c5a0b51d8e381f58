import type { Context } from '../apiserver/context.ts';
import { unsimulatedNeeds } from '../apiserver/kinds/warnings.ts';
import { API_PROGRAMS } from '../sim/processes.ts';

/**
 * Not part of Kubernetes. Nobody reads the warnings that a controller's requests get, so a pod whose placement would
 * depend on volume or device plugins is told so in an event of its own.
 */
export function startUnsimulatedNeeds({ sim, store, events }: Context): void {
  const tell = (key: string): void => {
    const pod = store.all('Pod').get(key);
    if (!pod) return;
    for (const message of unsimulatedNeeds(pod.spec)) {
      events.record({ component: 'schedlab' }, pod, { type: 'Warning', reason: 'NotSimulated', message });
    }
  };
  const queue = sim.queue('controllers/unsimulated-needs', tell, API_PROGRAMS);
  store.watch('Pod', ({ key, before, object: { spec } }) => {
    if (!before && (spec.volumes || spec.resourceClaims) && unsimulatedNeeds(spec).length > 0) queue.add(key);
  });
}
