import { SECOND } from '#engine/api/time.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import type { Decision } from '#engine/scheduler/decision.ts';
import type { Command, Inspection } from '../kit/index.ts';
import { type Choice, CONFIGS, type ConfigName, type Pair } from './choices.ts';
import { arrivalsOf, NAMESPACE } from './workload.ts';

/** One pod, on both sides. */
export interface Step {
  /** Millicores. */
  readonly cpu: number;
  readonly decisions: Pair<Decision | undefined>;
}

export interface Comparison extends Choice {
  readonly steps: readonly Step[];
}

interface Outcome {
  readonly cluster: Cluster;
  readonly decision?: Decision;
}

type Run = Inspection['run'];

async function configured(original: Cluster, name: ConfigName, run: Run): Promise<Outcome> {
  const cluster = original.fork();
  cluster.sim.processes.start('kube-scheduler', { program: 'kube-scheduler', args: [], config: CONFIGS[name] });
  // With `apply`, as the pods are, so that a click does not load `create` too.
  const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: NAMESPACE } };
  await run(cluster, { args: 'kubectl apply -f -', stdin: JSON.stringify(namespace) });
  return { cluster };
}

/** Brings in a pod on a fork, where a tie falls to the option at `index`. */
async function arrive(before: Cluster, command: Command, index: number, run: Run): Promise<Outcome> {
  const cluster = before.fork();
  cluster.sim.chooser = (count) => index % count;
  await run(cluster, command);
  cluster.sim.advance(SECOND);
  const known = before.store.all('Pod');
  const [, pod] =
    [...cluster.store.all('Pod')].find(([key]) => key.startsWith(`${NAMESPACE}/`) && !known.has(key)) ?? [];
  return { cluster, decision: pod && cluster.decisionFor(pod) };
}

/**
 * Places one pod on both sides. If any node is among the best on both, both take it: so they part only where no fall
 * of a tie could have kept them together.
 */
async function placeOnBoth(sides: Pair<Outcome>, command: Command, run: Run): Promise<Pair<Outcome>> {
  const left = await arrive(sides[0].cluster, command, 0, run);
  const right = await arrive(sides[1].cluster, command, 0, run);
  const shared = left.decision?.best.find((node) => right.decision?.best.includes(node));
  const steer = async ({ cluster }: Outcome, first: Outcome): Promise<Outcome> => {
    const ties = shared ? (first.decision?.best.length ?? 0) : 0;
    let outcome = first;
    for (let index = 1; index < ties && outcome.decision?.selected !== shared; index++)
      outcome = await arrive(cluster, command, index, run);
    return outcome;
  };
  return [await steer(sides[0], left), await steer(sides[1], right)];
}

/** Plays the workload on two copies of the cluster, whose schedulers read different files. */
export async function inspect({ cluster, input, run }: Inspection<Choice>): Promise<Comparison> {
  const [left, right] = input.configs;
  let sides: Pair<Outcome> = [await configured(cluster, left, run), await configured(cluster, right, run)];
  const steps: Step[] = [];
  for (const { cpu, command } of arrivalsOf(input.workload)) {
    sides = await placeOnBoth(sides, command, run);
    steps.push({ cpu, decisions: [sides[0].decision, sides[1].decision] });
  }
  return { ...input, steps };
}
