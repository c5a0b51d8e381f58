import { compareStrings, keyOf } from '../api/objects.ts';
import type { Pod } from '../api/types/index.ts';
import type { Simulation } from '../sim/simulation.ts';
import { type Decision, isRejected, type NodeVerdict } from './decision.ts';
import type { Rejection } from './plugins/plugin.ts';
import type { Ranking } from './scoring.ts';
import { nameAt, type Search, verdictsOf } from './search.ts';

type Outcome = Pick<Decision, 'attempt' | 'selected' | 'message' | 'preemption'>;

/** A Decision, packed: a large cluster keeps thousands, each about hundreds of nodes. */
interface Trace
  extends Outcome,
    Pick<Search, 'names' | 'start' | 'looked' | 'others' | 'rejections'>,
    Pick<Ranking, 'scorers'> {
  readonly at: number;
  /** Every node there was. Traces share this list. */
  readonly allNames: readonly string[];
  /** A character for each number of the Search's `rejected`. */
  readonly rejected: string;
  /** A character for each score of the Ranking. */
  readonly scores: string;
}

/** The oldest traces go when all of them pass this many bytes: about 10,000 pods on 1,000 nodes. */
const MAX_BYTES = 32_000_000;
const decoder = new TextDecoder();

function sizeOf({ rejected, scores }: Trace): number {
  return 2 * rejected.length + scores.length;
}

function unpackNodes(trace: Trace): NodeVerdict[] {
  const rejected = (name: string, { plugin, reasons }: Rejection): NodeVerdict => ({
    name,
    rejectedBy: plugin,
    reasons,
  });
  const { looked, rejections } = trace;
  const rowLength = looked - trace.rejected.length / 2;
  const verdicts = verdictsOf({
    looked,
    rejections,
    rejected: Array.from(trace.rejected, (code) => code.charCodeAt(0)),
  });
  let column = 0;
  const nodes = verdicts.map((refusal, turn): NodeVerdict => {
    const name = nameAt(trace, turn);
    if (refusal) return rejected(name, refusal);
    let row = 0;
    const scores = trace.scorers.map(
      ({ name, weight, all }) => [name, weight * (all ?? trace.scores.charCodeAt(row++ * rowLength + column))] as const,
    );
    column++;
    return { name, scores: Object.fromEntries(scores), total: scores.reduce((sum, [, score]) => sum + score, 0) };
  });
  if (trace.others) {
    const named = new Set(trace.names);
    for (const name of trace.allNames) if (!named.has(name)) nodes.push(rejected(name, trace.others));
  }
  return nodes.sort((a, b) => compareStrings(a.name, b.name));
}

/** The latest scheduling attempt of each pod. */
export class Traces {
  readonly #sim: Simulation;
  readonly #traces: Map<string, Trace>;
  #bytes = 0;

  constructor(sim: Simulation) {
    this.#sim = sim;
    this.#traces = sim.table('scheduler/traces');
    for (const trace of this.#traces.values()) this.#bytes += sizeOf(trace);
  }

  record(
    key: string,
    allNames: readonly string[],
    search: Search,
    ranking: Ranking | undefined,
    outcome: Outcome,
  ): void {
    const trace: Trace = {
      at: this.#sim.now,
      attempt: outcome.attempt,
      selected: outcome.selected,
      message: outcome.message,
      preemption: outcome.preemption ?? this.#traces.get(key)?.preemption,
      allNames,
      names: search.names,
      start: search.start,
      others: search.others,
      rejections: search.rejections,
      looked: search.looked,
      rejected: String.fromCharCode(...search.rejected),
      scorers: ranking?.scorers ?? [],
      scores: decoder.decode(ranking?.scores),
    };
    this.forget(key);
    this.#traces.set(key, trace);
    this.#bytes += sizeOf(trace);
    if (this.#bytes > MAX_BYTES) this.#trim();
  }

  forget(key: string): void {
    const trace = this.#traces.get(key);
    if (trace && this.#traces.delete(key)) this.#bytes -= sizeOf(trace);
  }

  decisionFor(pod: Pod): Decision | undefined {
    const trace = this.#traces.get(keyOf(pod));
    if (!trace) return undefined;
    const { at, attempt, selected, message, preemption } = trace;
    const nodes = unpackNodes(trace);
    const feasible = nodes.flatMap((node) => (isRejected(node) ? [] : node));
    const highest = Math.max(...feasible.map(({ total }) => total));
    const best = selected ? feasible.filter(({ total }) => total === highest).map(({ name }) => name) : [];
    const skippedNodes = trace.allNames.length - nodes.length;
    return { at, scheduler: pod.spec.schedulerName, attempt, nodes, skippedNodes, best, selected, message, preemption };
  }

  /** Frees a good share at once, since finding the oldest entry of a Map again and again is slow. */
  #trim(): void {
    for (const key of this.#traces.keys()) {
      if (this.#bytes <= MAX_BYTES * 0.9) return;
      this.forget(key);
    }
  }
}
