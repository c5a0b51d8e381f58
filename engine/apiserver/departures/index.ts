import { controllerOf, keyOf, objectKey } from '../../api/objects.ts';
import { isTerminal } from '../../api/pods.ts';
import type { KubeObject, ObjectMeta, Pod } from '../../api/types/index.ts';
import type { Simulation } from '../../sim/simulation.ts';
import type { Change, Store } from '../store.ts';
import { type Cause, causesInStatus, type DatedCause, type Named, named, type Step } from './causes.ts';

export interface Departure {
  readonly uid: string;
  readonly owner?: Named & { readonly uid: string };
  readonly steps: readonly Step[];
}

export interface Refusal {
  /** The uid of the controller that asked, if one did. */
  readonly ownerUid?: string;
  readonly at: number;
  readonly message: string;
}

/** The pods that a controller has yet to replace. They hold only for as long as it wants the same. */
interface Vacancies {
  readonly generation?: number;
  readonly pods: readonly string[];
}

/** Of each table. The oldest entry makes way. */
export const MAX_RECORDS = 1000;
const MAX_STEPS = 20;
/** Pods, and what takes pods along when it goes. */
const RECORDED = new Set(['Pod', 'Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job', 'Node', 'Namespace']);
/** No pod takes the place of one that went like this. */
const UNWANTED = new Set<Cause['type']>([
  'scaledDown',
  'surplus',
  'ineligible',
  'jobStopped',
  'completed',
  'ownerDeleted',
]);

function keep<V>(table: Map<string, V>, key: string, value: V): void {
  table.delete(key);
  table.set(key, value);
  if (table.size > MAX_RECORDS) table.delete(table.keys().next().value as string);
}

function idOf({ kind, name }: Named, namespace: string | undefined): string {
  return `${kind}/${objectKey(kind === 'Node' || kind === 'Namespace' ? undefined : namespace, name)}`;
}

/** A DaemonSet's pod stands in only for one of the same node, which its affinity names. */
function seatOf({ spec }: Pod, owner: { kind: string; uid: string }): string {
  if (owner.kind !== 'DaemonSet') return owner.uid;
  const term = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms[0];
  return `${owner.uid}/${term?.matchFields?.[0]?.values?.[0] ?? spec.nodeName}`;
}

/**
 * Why pods went, and why others were never made. Kubernetes keeps no such record: its Events expire, and a deleted pod
 * is gone. Only `why` and a lab's grader read this, and nothing in the cluster acts on it.
 */
export class Departures {
  readonly #sim: Simulation;
  readonly #store: Store;
  readonly #departures: Map<string, Departure>;
  readonly #vacancies: Map<string, Vacancies>;
  readonly #refusals: Map<string, Refusal>;

  constructor(sim: Simulation, store: Store) {
    this.#sim = sim;
    this.#store = store;
    this.#departures = sim.table('departures/objects');
    this.#vacancies = sim.table('departures/vacancies');
    this.#refusals = sim.table('departures/refusals');
    store.watch('Pod', (change) => this.#notice(change));
  }

  /** Of the latest object of this name to go. */
  of(object: Named, namespace: string | undefined): Departure | undefined {
    return this.#departures.get(idOf(object, namespace));
  }

  /** The latest refusal of a controller's pod, or of a bare pod, unless one has been created since. */
  refusalOf(asker: Named, namespace: string | undefined): Refusal | undefined {
    return this.#refusals.get(idOf(asker, namespace));
  }

  refused({ name, namespace, ownerReferences }: ObjectMeta, message: string): void {
    const owner = ownerReferences?.find(({ controller }) => controller);
    const refusal = { ownerUid: owner?.uid, at: this.#sim.now, message };
    keep(this.#refusals, idOf(owner ?? { kind: 'Pod', name }, namespace), refusal);
  }

  /** Call with the object as it was before the request. A kubelet's last request gives no cause, and is no news. */
  deleting(object: KubeObject, causes: readonly DatedCause[] | undefined): void {
    if (!RECORDED.has(object.kind) || (!causes && object.metadata.deletionTimestamp)) return;
    const isNews = object.kind === 'Pod' && !this.#recordOf(object);
    this.note(object, [...(isNews ? causesInStatus(object) : []), ...(causes ?? [{ type: 'unrecorded' }])]);
  }

  note(object: KubeObject, causes: readonly DatedCause[]): void {
    const { namespace, uid } = object.metadata;
    const earlier = this.#recordOf(object);
    const steps = [...(earlier?.steps ?? [])];
    for (const cause of causes) {
      if ('after' in cause) {
        const origin = this.of(cause.after, namespace);
        if (origin && (cause.after.uid ?? origin.uid) === origin.uid) steps.push(...origin.steps);
      }
      steps.push({ ...cause, object: named(object), at: cause.at === undefined ? this.#sim.now : cause.at });
    }
    const controller = controllerOf(object);
    const owner = controller && { kind: controller.kind, name: controller.name, uid: controller.uid };
    keep(this.#departures, idOf(named(object), namespace), { uid, owner, steps: steps.slice(-MAX_STEPS) });
    if (!earlier && object.kind === 'Pod' && !causes.some(({ type }) => UNWANTED.has(type))) this.#vacate(object);
  }

  #recordOf(object: KubeObject): Departure | undefined {
    const record = this.of(named(object), object.metadata.namespace);
    return record?.uid === object.metadata.uid ? record : undefined;
  }

  /** Runs for every write to a pod, so the usual case is a few comparisons. */
  #notice({ before, after, object }: Change<Pod>): void {
    if (!before) {
      if (this.#refusals.size + this.#departures.size > 0) this.#arrived(object);
    } else if (!after) {
      if (this.#recordOf(before)) this.note(before, [{ type: 'gone' }]);
    } else if (after.status.phase === 'Failed' && !isTerminal(before) && !after.metadata.deletionTimestamp) {
      const causes = causesInStatus(after).map((cause) => ({ ...cause, at: cause.at ?? this.#sim.now }));
      // The pod garbage collector fails a pod only as a step in deleting it.
      if (this.#recordOf(after)?.steps.at(-1)?.type !== 'nodeDeleted') this.note(after, causes);
    }
  }

  /** A StatefulSet's pod needs no vacancy, since its successor takes its name. */
  #replacer(pod: Pod): KubeObject | undefined {
    const { kind, name = '', uid } = controllerOf(pod) ?? {};
    if (kind !== 'ReplicaSet' && kind !== 'DaemonSet' && kind !== 'Job') return undefined;
    const owner = this.#store.get(kind, name, pod.metadata.namespace);
    return owner?.metadata.uid === uid ? owner : undefined;
  }

  #waitingFor(pod: Pod): ({ seat: string } & Vacancies) | undefined {
    const owner = this.#replacer(pod);
    if (!owner) return undefined;
    const { generation, uid } = owner.metadata;
    const seat = seatOf(pod, { kind: owner.kind, uid });
    const vacancies = this.#vacancies.get(seat);
    return { seat, generation, pods: vacancies && vacancies.generation === generation ? vacancies.pods : [] };
  }

  #vacate(pod: Pod): void {
    const waiting = this.#waitingFor(pod);
    if (!waiting || waiting.pods.length === MAX_RECORDS) return;
    keep(this.#vacancies, waiting.seat, { generation: waiting.generation, pods: [...waiting.pods, keyOf(pod)] });
  }

  #arrived(pod: Pod): void {
    const { namespace } = pod.metadata;
    const owner = controllerOf(pod);
    if (this.#refusals.size > 0) this.#refusals.delete(idOf(owner ?? named(pod), namespace));
    if (!pod.metadata.generateName || owner?.kind === 'StatefulSet') this.#succeed(keyOf(pod), pod);
    const waiting = this.#vacancies.size > 0 ? this.#waitingFor(pod) : undefined;
    if (!waiting) return;
    // Replicas are interchangeable, so the first to be made stands in for the first to have gone.
    const [first, ...pods] = waiting.pods;
    if (pods.length > 0) this.#vacancies.set(waiting.seat, { generation: waiting.generation, pods });
    else this.#vacancies.delete(waiting.seat);
    if (first) this.#succeed(first, pod);
  }

  #succeed(key: string, successor: Pod): void {
    const { name: pod, uid } = successor.metadata;
    const record = this.#departures.get(`Pod/${key}`);
    if (!record || record.steps.some(({ type }) => type === 'replaced' || UNWANTED.has(type))) return;
    const owner = controllerOf(successor);
    const by = owner && { kind: owner.kind, name: owner.name };
    const step: Step = { type: 'replaced', by, pod, uid, object: named(successor), at: this.#sim.now };
    this.#departures.set(`Pod/${key}`, { ...record, steps: [...record.steps, step] });
  }
}
