import { SECOND } from '#engine/api/time.ts';
import type { Inspection } from '../kit/index.ts';

export interface Eviction {
  readonly uid: string;
  readonly name: string;
  /** Seconds from the opening. */
  readonly at: number;
}

export interface Forecast {
  /** The length of the scrubber, in seconds. */
  readonly span: number;
  /** Past and future, in order. */
  readonly evictions: readonly Eviction[];
}

/** The scrubber grows by this much whenever the clock passes its end. */
const STRETCH = 180;

/** Plays the cluster on past the scrubber's end, and notes when the taint eviction controller deletes each pod. */
export function inspect({ cluster, start, walk }: Inspection): Forecast {
  const span = Math.max(1, Math.ceil((cluster.sim.now - start) / SECOND / STRETCH)) * STRETCH;
  const evictions = new Map<string, Eviction>();
  walk(span + STRETCH, ({ sim, store }) => {
    for (const { metadata, status } of store.all('Pod').values()) {
      const { uid, name, namespace } = metadata;
      if (namespace !== 'default' || evictions.has(uid)) continue;
      if (status.conditions?.some(({ reason }) => reason === 'DeletionByTaintManager')) {
        evictions.set(uid, { uid, name, at: (sim.now - start) / SECOND });
      }
    }
  });
  return { span, evictions: [...evictions.values()] };
}
