import { controllerOf, keyOf, sameValue } from '../../api/objects.ts';
import { isActive } from '../../api/pods.ts';
import type { DaemonSet, Node, Pod } from '../../api/types/index.ts';
import { named } from '../../apiserver/departures/causes.ts';
import type { Change, Index } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { scaledValue } from '../common/availability.ts';
import { chooseSome } from '../common/choose.ts';
import { Churn } from '../common/churn.ts';
import { Claims } from '../common/claims.ts';
import type { WorkloadContext } from '../common/context.ts';
import { History, revisionHash } from '../common/history.ts';
import { PodControl } from '../common/pod-control.ts';
import { attempt, syncQueue } from '../common/sync-queue.ts';
import { daemonPodTemplate, eligibility, targetNode } from './daemon-pod.ts';
import { FailureBackoff } from './failure-backoff.ts';
import { Fleet } from './fleet.ts';
import { allowsSurge, planNode, whyUnwanted } from './node-plan.ts';

const SOURCE = { component: 'daemonset-controller' };

/** Keeps one pod of each DaemonSet on every eligible node. */
export class DaemonSetController {
  readonly #context: WorkloadContext;
  readonly #queue: WorkQueue;
  readonly #claims: Claims<'DaemonSet', Pod>;
  readonly #history: History;
  readonly #control: PodControl;
  readonly #backoff: FailureBackoff;
  readonly #churn: Churn;
  /** By the DaemonSet's uid and the node's name. */
  readonly #podsFor: Index<Pod>;
  /** A cache: a missing fleet is planned afresh. */
  readonly #fleets = new Map<string, Fleet>();

  constructor(context: WorkloadContext) {
    const { sim, store } = context;
    this.#context = context;
    this.#queue = syncQueue(sim, 'daemonset', (key) => this.#sync(key));
    this.#claims = new Claims(context, 'DaemonSet', context.pods, this.#queue);
    this.#history = new History(context, 'DaemonSet', this.#queue);
    this.#control = new PodControl(context, SOURCE);
    this.#backoff = new FailureBackoff(sim);
    this.#churn = new Churn(context, 'DaemonSet', this.#queue);
    this.#podsFor = store.index('Pod', (pod) => {
      const controller = controllerOf(pod);
      return controller?.kind === 'DaemonSet' ? [`${controller.uid}/${targetNode(pod)}`] : [];
    });
    store.watch('DaemonSet', ({ key, before, after, object }) => {
      if (before?.metadata.generation !== after?.metadata.generation) this.#fleets.delete(key);
      if (after) this.#queue.add(key);
      else this.#backoff.forget(object);
    });
    store.watchFor('DaemonSet', 'Node', (change) => this.#onNode(change));
    store.watchFor('DaemonSet', 'Pod', (change) => this.#onPod(change));
  }

  #onPod({ before, after, object }: Change<Pod>): void {
    for (const pod of [before, after]) {
      const owner = this.#claims.ownerOf(pod);
      if (pod && owner) this.#wake(keyOf(owner), targetNode(pod));
    }
    // A pod that fails has a backoff of its own. One that is evicted has none.
    const wasDeleted = before && isActive(before) && (!after || after.metadata.deletionTimestamp);
    const owner = wasDeleted && this.#claims.ownerOf(object);
    if (owner) this.#churn.onLost(owner, object, object.spec.nodeName);
  }

  #onNode({ key: node, before, after }: Change<Node>): void {
    const isSame = before && after && sameValue(before.metadata.labels, after.metadata.labels);
    if (isSame && sameValue(before.spec.taints, after.spec.taints)) return;
    for (const [key, daemonSet] of this.#context.store.all('DaemonSet')) {
      this.#fleets.get(key)?.invalidate(node);
      if (after && this.#needsSync(daemonSet, after)) this.#queue.add(key);
    }
  }

  /**
   * v1.34 syncs for a node only if a pod must come or go, or a misscheduled one may have become right. So after a
   * NoSchedule taint, or a node's deletion, the status stays as it was until something else causes a sync.
   */
  #needsSync(daemonSet: DaemonSet, node: Node): boolean {
    const { shouldRun, mayStay } = eligibility(daemonSet, node);
    const hasPod = this.#podsFor(`${daemonSet.metadata.uid}/${node.metadata.name}`).some(({ spec }) => spec.nodeName);
    return hasPod ? !mayStay || daemonSet.status.numberMisscheduled > 0 : shouldRun;
  }

  #wake(key: string, node: string | undefined): void {
    if (node) this.#fleets.get(key)?.invalidate(node);
    this.#queue.add(key);
  }

  #sync(key: string): void {
    const daemonSet = this.#context.store.all('DaemonSet').get(key);
    if (!daemonSet || daemonSet.metadata.deletionTimestamp) return;
    this.#claims.settle(daemonSet);
    const hash = revisionHash(this.#history.current(daemonSet));
    const refusal = attempt(() => {
      this.#settleNodes(daemonSet, this.#fleet(daemonSet, hash));
      if (daemonSet.spec.updateStrategy.type === 'RollingUpdate') this.#roll(daemonSet, this.#fleet(daemonSet, hash));
      this.#history.prune(daemonSet);
    });
    this.#report(daemonSet, this.#fleet(daemonSet, hash));
    if (refusal) throw refusal;
  }

  /** The DaemonSet's fleet, with every write so far taken into account. */
  #fleet(daemonSet: DaemonSet, hash: string): Fleet {
    const { sim, store, pods } = this.#context;
    const [key, nodes] = [keyOf(daemonSet), store.all('Node')];
    let fleet = this.#fleets.get(key);
    if (fleet?.hash !== hash) {
      fleet = new Fleet(hash, [...nodes.keys(), ...pods.of(daemonSet).flatMap((pod) => targetNode(pod) ?? [])]);
      this.#fleets.set(key, fleet);
    }
    const { uid, namespace } = daemonSet.metadata;
    fleet.refresh(sim.now, (node) => {
      const here = this.#podsFor(`${uid}/${node}`).filter(({ metadata }) => metadata.namespace === namespace);
      return planNode(daemonSet, hash, nodes.get(node), here, sim.now);
    });
    return fleet;
  }

  #settleNodes(daemonSet: DaemonSet, fleet: Fleet): void {
    const nodes = fleet.nodes('unsettled');
    for (const node of nodes)
      for (const pod of fleet.plan(node).unwanted) this.#remove(daemonSet, pod, node, fleet.hash);
    for (const node of nodes) {
      if (!fleet.plan(node).needsPod || !this.#churn.permits(daemonSet, node)) continue;
      this.#control.create(daemonSet, daemonPodTemplate(daemonSet, fleet.hash, node));
    }
  }

  #remove(daemonSet: DaemonSet, pod: Pod, node: string, hash: string): void {
    const { events, store } = this.#context;
    if (pod.status.phase === 'Failed') {
      const wait = this.#backoff.claim(daemonSet, node);
      if (wait > 0) {
        this.#queue.add(keyOf(daemonSet), wait);
        return;
      }
      const message = `Found failed daemon pod ${keyOf(pod)} on node ${node}, will try to kill it`;
      events.record(SOURCE, daemonSet, { type: 'Warning', reason: 'FailedDaemonPod', message });
    } else if (pod.status.phase === 'Succeeded') {
      const message = `Found succeeded daemon pod ${keyOf(pod)} on node ${node}, will try to delete it`;
      events.record(SOURCE, daemonSet, { type: 'Normal', reason: 'SucceededDaemonPod', message });
    }
    const type = whyUnwanted(daemonSet, hash, store.get('Node', node), pod);
    this.#control.delete(daemonSet, pod, { type, by: named(daemonSet) });
  }

  /** Starts the update on as many nodes as the budget allows. Upstream takes them in the order of a Go map. */
  #roll(daemonSet: DaemonSet, fleet: Fleet): void {
    const surges = allowsSurge(daemonSet);
    const { maxSurge, maxUnavailable } = daemonSet.spec.updateStrategy.rollingUpdate ?? {};
    const budget = Math.max(1, scaledValue(surges ? maxSurge : maxUnavailable, fleet.count('desired'), Math.ceil));
    const room = budget - fleet.count('updating');
    const waiting = room > 0 ? fleet.nodes('replaceLater') : [];
    const purpose = `daemon-update/${keyOf(daemonSet)}/${fleet.hash}/${waiting.length}`;
    for (const node of [...fleet.nodes('replaceNow'), ...chooseSome(this.#context.sim, waiting, room, purpose)]) {
      const { oldPod } = fleet.plan(node);
      if (surges) this.#control.create(daemonSet, daemonPodTemplate(daemonSet, fleet.hash, node));
      else if (oldPod) this.#control.delete(daemonSet, oldPod, { type: 'rollout', by: named(daemonSet) });
    }
  }

  #report(daemonSet: DaemonSet, fleet: Fleet): void {
    const { api, sim } = this.#context;
    const status = {
      ...daemonSet.status,
      observedGeneration: daemonSet.metadata.generation,
      desiredNumberScheduled: fleet.count('desired'),
      currentNumberScheduled: fleet.count('current'),
      numberMisscheduled: fleet.count('misscheduled'),
      numberReady: fleet.count('ready'),
      updatedNumberScheduled: fleet.count('updated') || undefined,
      numberAvailable: fleet.count('available') || undefined,
      numberUnavailable: fleet.count('desired') - fleet.count('available') || undefined,
    };
    api.updateStatus({ ...daemonSet, status });
    for (const node of fleet.nodes('warming')) this.#queue.add(keyOf(daemonSet), fleet.plan(node).expiresAt - sim.now);
  }
}
