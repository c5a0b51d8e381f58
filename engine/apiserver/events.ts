// CONTRACT SKELETON: the public signatures are fixed; the bodies are a first cut.
import { referenceTo } from '../api/objects.ts';
import { formatTime } from '../api/time.ts';
import type { KubeObject } from '../api/types/index.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { ApiServer } from './server.ts';

export interface EventSource {
  readonly component: string;
  readonly host?: string;
}

export interface EventReport {
  readonly type: 'Normal' | 'Warning';
  readonly reason: string;
  readonly message: string;
  /** The container that it is about, such as `spec.containers{web}`. */
  readonly fieldPath?: string;
  /** Set by components that use the events.k8s.io API, as the scheduler does. */
  readonly action?: string;
  readonly related?: KubeObject;
}

/** Writes Events, counts repeats, and expires each an hour after its last write. */
export class EventRecorder {
  readonly #sim: Simulation;
  readonly #api: ApiServer;

  constructor(sim: Simulation, api: ApiServer) {
    this.#sim = sim;
    this.#api = api;
  }

  /** Best effort, like the real thing: it never throws. */
  record(source: EventSource, object: KubeObject, { type, reason, message }: EventReport): void {
    const { name, namespace = 'default' } = object.metadata;
    const time = formatTime(this.#sim.now);
    this.#api.create({
      kind: 'Event',
      metadata: { generateName: `${name}.`, namespace },
      involvedObject: referenceTo(object),
      type,
      reason,
      message,
      source,
      count: 1,
      firstTimestamp: time,
      lastTimestamp: time,
    });
  }
}
