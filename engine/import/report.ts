// What an import has to say, as data. english.ts has the words.

export type Topic =
  | 'otherKinds'
  | 'otherLines'
  | 'unknownFields'
  | 'version'
  | 'inferred'
  | 'unknownPriority'
  | 'missingNodes'
  | 'missingOwners'
  | 'heldWorkloads'
  | 'silentNodes'
  | 'pressure'
  | 'unready'
  | 'stuck'
  | 'mirrors'
  | 'volumes'
  | 'schedulers'
  | 'jobs';

/** One way in which the simulation may differ from the real cluster. */
export interface Gap {
  readonly topic: Topic;
  /** Names of kinds, fields or objects. */
  readonly subjects: readonly string[];
  /** The keys of the pods that it concerns. */
  readonly pods: readonly string[];
}

export interface PendingPod {
  readonly pod: string;
  /** `placeable`: our scheduler would place it, and has been kept from doing so. `untried`: it is not ours to try. */
  readonly verdict: 'same' | 'differs' | 'placeable' | 'untried';
  /** The real scheduler's message. */
  readonly recorded: string | undefined;
  readonly ours: string | undefined;
}

export interface Report {
  readonly at: number;
  /** How many objects of each kind came from the dump. */
  readonly counts: Readonly<Record<string, number>>;
  readonly pending: readonly PendingPod[];
  readonly gaps: readonly Gap[];
}
