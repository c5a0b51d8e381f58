import { keyOf, sameValue } from '../../api/objects.ts';
import { isTerminal } from '../../api/pods.ts';
import { reservedSpec } from '../../api/resize.ts';
import type { LabelSelector, Labels, Node, Pod } from '../../api/types/index.ts';
import type { Change, Store } from '../../apiserver/store.ts';
import type { AffinityTerm, Labelled } from './affinity-terms.ts';
import { NodeInfo } from './node-info.ts';
import { NodeList } from './node-list.ts';
import { type PodInfo, podInfoOf } from './pod-info.ts';
import { Tallies, type Tally } from './tallies.ts';

export interface PodGroup extends Labelled {
  readonly isTerminating: boolean;
}

/** The tag of a term whose selector names no label outright, and so could match any pod. */
const ANY_LABELS = '';

function tagsOf(labels: Labels = {}): string[] {
  return Object.keys(labels).map((key) => `${key}=${labels[key]}`);
}

/** One pod's labels are asked about several times in a row, from its filters to its binding. */
let latest: { labels?: Labels; tags: readonly string[] } = { tags: [] };

/** Sorted, so that the same labels in another order give the same list. */
function labelTags(labels: Labels | undefined): readonly string[] {
  if (labels !== latest.labels) latest = { labels, tags: tagsOf(labels).sort() };
  return latest.tags;
}

/** Tags of which every matching pod has exactly one, if the selector gives any. */
function selectorTags({ matchLabels, matchExpressions }: LabelSelector = {}): string[] | undefined {
  const [first] = tagsOf(matchLabels);
  if (first) return [first];
  const { key, values } = matchExpressions?.find(({ operator }) => operator === 'In') ?? {};
  return values && [...new Set(values)].map((value) => `${key}=${value}`);
}

/** A finished pod gives its room back; a terminating one does not. */
export function occupiesNode(pod: Pod | undefined): pod is Pod & { spec: { nodeName: string } } {
  return pod !== undefined && Boolean(pod.spec.nodeName) && !isTerminal(pod);
}

function countsTheSame(a: Pod, b: Pod): boolean {
  return (
    !a.metadata.deletionTimestamp === !b.metadata.deletionTimestamp &&
    sameValue(a.metadata.labels, b.metadata.labels) &&
    sameValue(reservedSpec(a), reservedSpec(b))
  );
}

/** The scheduler's running picture of the nodes and of the pods bound to them. */
export class Cache {
  readonly store: Store;
  readonly #nodes = new Map<string, NodeInfo>();
  readonly #placed = new Map<string, { info: PodInfo; node: NodeInfo }>();
  readonly #groups = new Tallies<PodGroup>(({ labels }) => tagsOf(labels));
  readonly #terms = new Tallies<AffinityTerm>(({ labelSelector }) => selectorTags(labelSelector) ?? [ANY_LABELS]);
  #list: NodeList | undefined;

  constructor(store: Store) {
    this.store = store;
    for (const node of store.all('Node').values()) this.#addNode(node);
    store.watch('Node', (change) => this.#onNode(change));
    store.watch('Pod', (change) => this.#onPod(change));
  }

  get list(): NodeList {
    this.#list ??= new NodeList([...this.#nodes.values()]);
    return this.#list;
  }

  node(name: string | undefined): NodeInfo | undefined {
    return name === undefined ? undefined : this.#nodes.get(name);
  }

  namespaceLabels(namespace = ''): Labels | undefined {
    return this.store.get('Namespace', namespace)?.metadata.labels;
  }

  /** The bound pods that the selector might match. The caller still has to test each group. */
  podsNear(selector: LabelSelector | undefined): Tally<PodGroup>[] {
    if (!selector) return [];
    const tags = selectorTags(selector);
    return tags ? this.#groups.tagged(tags) : [...this.#groups.all()];
  }

  /** The bound pods' affinity terms that might match these labels. The caller still has to test each. */
  termsNear(labels: Labels | undefined): Tally<AffinityTerm>[] {
    if (this.#terms.isEmpty) return [];
    return this.#terms.tagged([ANY_LABELS, ...labelTags(labels)]);
  }

  #onNode({ key, after }: Change<Node>): void {
    this.#list = undefined;
    const info = this.#nodes.get(key);
    if (after && info) info.setNode(after);
    else if (after) this.#addNode(after);
    else if (info) {
      for (const { pod } of [...info.pods]) this.#removePod(keyOf(pod));
      this.#nodes.delete(key);
    }
  }

  #addNode(node: Node): void {
    this.#nodes.set(node.metadata.name, new NodeInfo(node));
    for (const pod of this.store.podsOnNode(node.metadata.name)) this.#addPod(keyOf(pod), pod);
  }

  #onPod({ key, after }: Change<Pod>): void {
    const placed = this.#placed.get(key);
    if (placed && occupiesNode(after) && countsTheSame(placed.info.pod, after)) {
      placed.info.pod = after;
      return;
    }
    this.#removePod(key);
    this.#addPod(key, after);
  }

  #addPod(key: string, pod: Pod | undefined): void {
    if (!occupiesNode(pod)) return;
    const node = this.#nodes.get(pod.spec.nodeName);
    if (!node) return;
    const info = podInfoOf(pod);
    this.#placed.set(key, { info, node });
    this.#count(info, node, 1);
  }

  #removePod(key: string): void {
    const placed = this.#placed.get(key);
    if (!placed) return;
    this.#placed.delete(key);
    this.#count(placed.info, placed.node, -1);
  }

  #count(info: PodInfo, node: NodeInfo, delta: 1 | -1): void {
    const { namespace, labels = {}, deletionTimestamp } = info.pod.metadata;
    node.count(info, delta);
    const isTerminating = Boolean(deletionTimestamp);
    const identity = `${namespace} ${isTerminating} ${labelTags(labels)}`;
    this.#groups.count(identity, { namespace, labels, isTerminating }, node, delta);
    for (const term of info.terms) this.#terms.count(JSON.stringify(term), term, node, delta);
  }
}
