import { formatMicroTime, parseTime, SECOND } from '../api/time.ts';
import type { Lease, Node } from '../api/types/index.ts';
import { NODE_LEASE_NAMESPACE } from '../api/well-known.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { ApiServer } from './server.ts';

export const LEASE_RENEWAL_PERIOD = 10 * SECOND;

function newLease({ metadata: { name, uid } }: Node, spec: Lease['spec']): Lease {
  const ownerReferences = [{ apiVersion: 'v1', kind: 'Node', name, uid }];
  const metadata = { name, namespace: NODE_LEASE_NAMESPACE, ownerReferences };
  return { apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', metadata, spec } as Lease;
}

/**
 * Node leases. A kubelet renews its lease every ten seconds, which would keep an idle cluster busy. So only
 * the start and the end of a run of renewals are stored, and the renewals between them are derived.
 */
export class Heartbeats {
  readonly #sim: Simulation;
  readonly #api: ApiServer;
  /** When each renewing node began. */
  readonly #since: Map<string, number>;
  readonly #listeners: ((node: string) => void)[] = [];

  constructor(sim: Simulation, api: ApiServer) {
    this.#sim = sim;
    this.#api = api;
    this.#since = sim.table('apiserver/heartbeats');
  }

  start(node: Node): void {
    const { name } = node.metadata;
    if (this.#since.has(name)) return;
    this.#since.set(name, this.#sim.now);
    const spec = { holderIdentity: name, leaseDurationSeconds: 40, renewTime: formatMicroTime(this.#sim.now) };
    const lease = this.#lease(name);
    if (lease) this.#api.update({ ...lease, spec });
    else this.#api.createDefaulted(newLease(node, spec));
    this.#notify(name);
  }

  stop(name: string): void {
    if (!this.#since.has(name)) return;
    const lease = this.#lease(name);
    const renewed = lease && this.present(lease);
    this.#since.delete(name);
    // Not a request: this writes down renewals that already reached the server, which may be down by now.
    if (renewed) this.#api.store.put(renewed);
    this.#notify(name);
  }

  isBeating(name: string): boolean {
    return this.#since.has(name);
  }

  lastBeat(name: string): number | undefined {
    const since = this.#since.get(name);
    if (since !== undefined) return this.#sim.now - ((this.#sim.now - since) % LEASE_RENEWAL_PERIOD);
    const renewTime = this.#lease(name)?.spec.renewTime;
    return renewTime ? parseTime(renewTime) : undefined;
  }

  /** A stored lease as a client reads it, with its latest renewal. */
  present(lease: Lease): Lease {
    const beat = lease.metadata.namespace === NODE_LEASE_NAMESPACE ? this.lastBeat(lease.metadata.name) : undefined;
    return beat === undefined ? lease : { ...lease, spec: { ...lease.spec, renewTime: formatMicroTime(beat) } };
  }

  /** Calls back when a node starts or stops renewing. Like a watcher, the listener only adds work. */
  onChange(listener: (node: string) => void): void {
    this.#listeners.push(listener);
  }

  #lease(name: string): Lease | undefined {
    return this.#api.store.get('Lease', name, NODE_LEASE_NAMESPACE);
  }

  #notify(name: string): void {
    for (const listener of this.#listeners) listener(name);
  }
}
