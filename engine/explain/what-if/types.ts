export type Question =
  | { readonly drain: string }
  | { readonly loseZone: string }
  | { readonly scale: string; readonly namespace: string; readonly to: number };

/** Why a question cannot be played at all. */
export type Problem =
  | { readonly type: 'noNode' | 'noZone' | 'noWorkload' | 'notScalable'; readonly name: string }
  | { readonly type: 'badCount' | 'apiDown' }
  | { readonly type: 'failed'; readonly message: string };

/** Pods are named by `namespace/name`. */
export type Block =
  | { readonly type: 'daemonSetPods' | 'barePods' | 'emptyDir' | 'terminating'; readonly pods: readonly string[] }
  | { readonly type: 'budget'; readonly budgets: readonly string[]; readonly pods: readonly string[] }
  | { readonly type: 'refused'; readonly owner: string; readonly message: string }
  | { readonly type: 'controlPlaneDown'; readonly programs: readonly string[] }
  | { readonly type: 'noNodeReady' };

export interface Leaver {
  readonly pod: string;
  readonly from?: string;
}

export interface Arrival {
  readonly pod: string;
  readonly to: string;
  /** How many nodes tied for it, if several did. */
  readonly tiedNodes?: number;
}

export interface Outcome {
  /** Pods that go, each with the pod that its controller makes in its place. */
  readonly moves: readonly { readonly old: Leaver; readonly new: Arrival }[];
  /** Pods that get a node and replace none. */
  readonly added: readonly Arrival[];
  /** New pods that get no node, with the scheduler's message. */
  readonly pending: readonly { readonly pod: string; readonly replaces?: string; readonly message?: string }[];
  /** Pods that go, and have no controller. */
  readonly lost: readonly Leaver[];
  /** Pods that go, and whose controller makes no other. */
  readonly removed: readonly Leaver[];
  /** Those of the pods that go which the scheduler preempts. */
  readonly preempted: readonly Leaver[];
  /** Pods that nothing evicts from a lost node. */
  readonly stranded: readonly Leaver[];
}

export interface WhatIf extends Outcome {
  readonly question: Question;
  readonly problem?: Problem;
  readonly blocks: readonly Block[];
  /** How many choices were left to chance. With any, this outcome is one of several. */
  readonly ties: number;
  /** Until the last pod went or got a node. */
  readonly seconds: number;
}
