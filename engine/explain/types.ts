// What `why` finds, as plain data. english.ts puts it into words.

import type { Labels, Quantity, Requirement, ResourceList, Taint } from '../api/types/index.ts';
import type { Decision } from '../scheduler/decision.ts';
import type { Causes } from './causes/chain.ts';

/** One unmet part of a term of required node affinity. */
interface UnmetTerm {
  /** Counts from 0. */
  readonly term: number;
  readonly terms: number;
  /** Absent if the term is empty, and so matches no node. */
  readonly requirement?: Requirement;
  readonly isField?: boolean;
}

interface PodRule {
  readonly topologyKey: string;
  readonly selector: string;
}

/** By kind: a rule that a node fails. `here` holds what differs between nodes that fail the same rule. */
export interface Obstacles {
  cordoned: object;
  taint: { readonly taint: Taint };
  nodeSelector: { readonly key: string; readonly value: string; readonly here?: { readonly found?: string } };
  nodeAffinity: UnmetTerm;
  addedAffinity: UnmetTerm;
  hostPort: { readonly port: number; readonly protocol: string; readonly here?: { readonly pods: readonly string[] } };
  /** In a group, `here` is that of the node with the most free. */
  resource: { readonly resource: string; readonly requested: Quantity; readonly here: { readonly free: Quantity } };
  podCount: { readonly here?: { readonly limit: number } };
  spreadLabel: { readonly topologyKey: string };
  spread: PodRule & { readonly maxSkew: number; readonly here?: { readonly skew?: number } };
  /** One and the same pod has to match every term, so they fail together. */
  podAffinity: { readonly rules: readonly PodRule[] };
  podAntiAffinity: PodRule & { readonly term: number };
  repelled: PodRule & { readonly here?: { readonly pods: readonly string[] } };
  reserved: object;
}

/** By kind: what stops a pod before any node is looked at. */
export interface Blockers {
  gates: { readonly gates: readonly string[] };
  unknownScheduler: { readonly scheduler: string };
  schedulerDown: object;
  noProfile: { readonly scheduler: string };
  customScheduler: { readonly scheduler: string };
  brokenProfile: { readonly scheduler: string; readonly error: string };
  noNodes: object;
  /** An imported pod that only the real cluster could not place. `recorded` is its scheduler's message, if any. */
  imported: { readonly recorded: string };
}

export type OneOf<Table> = { [K in keyof Table]: { readonly kind: K } & Table[K] }[keyof Table];
/** With the slug of the chapter that teaches it. */
export type Obstacle = OneOf<Obstacles> & { readonly chapter: string };
export type Blocker = OneOf<Blockers> & { readonly chapter: string };

/** Nodes that fail the same rules. */
export interface NodeGroup {
  readonly nodes: readonly string[];
  readonly obstacles: readonly Obstacle[];
}

export interface Diagnosis {
  readonly blockers: readonly Blocker[];
  /** Every node. One with no obstacles would take the pod. */
  readonly nodes: readonly { readonly name: string; readonly obstacles: readonly Obstacle[] }[];
  /** The fewest obstacles first. */
  readonly groups: readonly NodeGroup[];
  /** What a real scheduler would also weigh for this pod. Each is `field: why`. */
  readonly notSimulated: readonly string[];
}

export interface ClusterEdits {
  uncordon: { readonly node: string };
  untaint: { readonly node: string; readonly taint: Taint };
  label: { readonly node: string; readonly key: string; readonly value: string };
  unlabel: { readonly node: string; readonly key: string };
  deletePod: { readonly pod: string };
}

export interface SpecEdits {
  tolerate: { readonly taint: Taint };
  dropSelector: { readonly key: string };
  dropRequirement: { readonly term: number; readonly requirement?: Requirement };
  dropHostPort: { readonly port: number };
  request: {
    readonly resource: string;
    readonly from: Quantity;
    readonly to: Quantity;
    /** The new requests of the containers that change, by name. */
    readonly containers: Readonly<Record<string, Quantity>>;
    readonly podLevel?: Quantity;
  };
  maxSkew: { readonly topologyKey: string; readonly to: number };
  softenSpread: { readonly topologyKey: string };
  softenAffinity: object;
  softenAntiAffinity: PodRule & { readonly term: number };
  ungate: object;
  defaultScheduler: object;
}

export type Edit = OneOf<ClusterEdits & SpecEdits>;

/** The object that holds the pod's spec: the pod itself, or the workload that makes it. */
export interface Target {
  readonly kind: string;
  readonly name: string;
  readonly namespace: string;
  /** It is not in the cluster, as after an import of pods alone, so its template was inferred from the pod. */
  readonly isInferred?: boolean;
}

export interface Change {
  readonly edits: readonly Edit[];
  /** Absent if only the cluster changes. */
  readonly target?: Target;
  /** The target is deleted and created again, since the fields cannot change in place. */
  readonly recreates?: boolean;
}

/** By kind: what happens to another pod that would not have happened anyway. */
export interface Moves {
  placed: { readonly pod: string; readonly node: string };
  preempted: { readonly pod: string };
  /** Its controller made another. */
  replaced: { readonly pod: string };
  removed: { readonly pod: string };
  pending: { readonly pod: string };
}
export type Move = OneOf<Moves>;

/** What a trial on a fork showed. */
export interface Outcome {
  /** Where the pod, or its replacement, went. */
  readonly node: string;
  /** False if its kubelet took it and its containers did not start, as with a missing image. */
  readonly starts: boolean;
  readonly moves: readonly Move[];
}

export interface Fix extends Outcome {
  readonly change: Change;
  /** In English. */
  readonly summary: string;
  /** One line of bash. */
  readonly command: string;
}

/** By kind: what kubectl cannot do. */
export interface Actions {
  wait: object;
  startScheduler: object;
  startKubelet: { readonly node: string };
  reconnect: { readonly node: string };
  addNode: { readonly count: number; readonly allocatable: ResourceList; readonly labels: Labels };
}
export type Action = OneOf<Actions>;

export interface Advice extends Outcome {
  readonly action: Action;
  /** In English. */
  readonly summary: string;
}

export interface Remedies {
  /** The least invasive first. */
  readonly fixes: readonly Fix[];
  readonly advice: readonly Advice[];
}

/** By kind: why a pod has no scheduling attempt to show. */
export interface Notes {
  mirror: { readonly node: string };
  unrecorded: { readonly node: string };
  untried: object;
  /** Imported as Pending, for a cause that is not simulated. No fix is tried. */
  held: object;
}

export interface Explanation extends Remedies {
  /** `namespace/name`. */
  readonly pod: string;
  readonly decision?: Decision;
  readonly note?: OneOf<Notes>;
  /** For a pod that waits for a node. */
  readonly diagnosis?: Diagnosis;
  /** For a pod that is going, has ended or was killed, or has the name of one that went. */
  readonly causes?: Causes;
}
