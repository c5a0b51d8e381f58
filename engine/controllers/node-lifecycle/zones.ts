import { isConditionTrue } from '../../api/conditions.ts';
import { zoneKey } from '../../api/nodes.ts';
import { SECOND } from '../../api/time.ts';
import type { Node } from '../../api/types/index.ts';
import type { Simulation } from '../../sim/simulation.ts';
import { logInfo } from '../common/log.ts';

type ZoneState = 'Initial' | 'Normal' | 'PartialDisruption' | 'FullDisruption';

interface Zone {
  readonly state: ZoneState;
  /** The time between two NoExecute taints; null while eviction is stopped. */
  readonly interval: number | null;
  readonly nextTaintAt: number;
}

const NORMAL_INTERVAL = 10 * SECOND;
const SLOW_INTERVAL = 100 * SECOND;
const LARGE_ZONE = 50;
const UNHEALTHY_SHARE = 0.55;
const EXCLUSION_LABEL = 'node.kubernetes.io/exclude-disruption';
const NEW_ZONE: Zone = { state: 'Initial', interval: NORMAL_INTERVAL, nextTaintAt: 0 };

function judge(size: number, down: number): ZoneState {
  if (down === size) return 'FullDisruption';
  return down > 2 && down / size >= UNHEALTHY_SHARE ? 'PartialDisruption' : 'Normal';
}

/**
 * Paces evictions in each zone. When much of a zone or all of the cluster looks dead at once, the fault is
 * more likely in the network or the control plane, and evicting would only make things worse.
 */
export class Zones {
  readonly #sim: Simulation;
  readonly #zones: Map<string, Zone>;

  constructor(sim: Simulation) {
    this.#sim = sim;
    this.#zones = sim.table('controllers/node-lifecycle/zones');
  }

  /** Sets each zone's pace from its health, and says whether the whole cluster has just gone down. */
  review(nodes: readonly Node[]): boolean {
    const health = new Map<string, { size: number; down: number }>();
    for (const node of nodes) {
      if (node.metadata.labels?.[EXCLUSION_LABEL] !== undefined) continue;
      const { size = 0, down = 0 } = health.get(zoneKey(node)) ?? {};
      health.set(zoneKey(node), { size: size + 1, down: down + (isConditionTrue(node, 'Ready') ? 0 : 1) });
    }
    for (const key of this.#zones.keys()) if (!health.has(key)) this.#zones.delete(key);
    const wasAllDown = [...health.keys()].every((key) => this.#zone(key).state === 'FullDisruption');
    const isAllDown = [...health.values()].every(({ size, down }) => size === down);
    if (isAllDown && !wasAllDown)
      this.#log(1025, 'Controller detected that all Nodes are not-Ready. Entering master disruption mode');
    if (wasAllDown && !isAllDown)
      this.#log(1044, 'Controller detected that some Nodes are Ready. Exiting master disruption mode');
    for (const [key, { size, down }] of health) {
      const state = judge(size, down);
      if (!isAllDown && !wasAllDown && state !== this.#zone(key).state) {
        this.#log(1067, 'Controller detected that zone is now in new state', { zone: key, newState: state });
      }
      const inDisruption = size > LARGE_ZONE ? SLOW_INTERVAL : null;
      this.#setPace(key, state, isAllDown ? null : state === 'PartialDisruption' ? inDisruption : NORMAL_INTERVAL);
    }
    return isAllDown && !wasAllDown;
  }

  /** When the zone may next have a node tainted, if ever. */
  nextTaintAt(key: string): number | undefined {
    const { interval, nextTaintAt } = this.#zone(key);
    return interval === null ? undefined : nextTaintAt;
  }

  noteTaint(key: string): void {
    const zone = this.#zone(key);
    this.#zones.set(key, { ...zone, nextTaintAt: this.#sim.now + (zone.interval ?? 0) });
  }

  #zone(key: string): Zone {
    return this.#zones.get(key) ?? NEW_ZONE;
  }

  /** A zone that was having to wait starts its wait again at the new pace. */
  #setPace(key: string, state: ZoneState, interval: number | null): void {
    const zone = this.#zone(key);
    const startsOver = zone.state !== state || zone.interval !== interval;
    const wasWaiting = zone.interval === null || zone.nextTaintAt > this.#sim.now;
    const nextTaintAt = startsOver && wasWaiting ? this.#sim.now + (interval ?? 0) : zone.nextTaintAt;
    this.#zones.set(key, { state, interval, nextTaintAt });
  }

  #log(line: number, message: string, fields = {}): void {
    logInfo(this.#sim, `node_lifecycle_controller.go:${line}`, message, {
      logger: 'node-lifecycle-controller',
      ...fields,
    });
  }
}
