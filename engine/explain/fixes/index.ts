import type { Node, Pod } from '../../api/types/index.ts';
import { DEFAULT_SCHEDULER } from '../../api/well-known.ts';
import { ApiError } from '../../apiserver/errors.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { english } from '../english.ts';
import { diagnose, waitsForNode } from '../pending.ts';
import type { Action, Advice, Diagnosis, Edit, Fix, Outcome, Remedies, Target } from '../types.ts';
import { describeChange, inWords } from '../words.ts';
import { actionsFor, perform } from './advice.ts';
import { propose } from './commands.ts';
import { addStandIns, targetOf, workloadOf } from './owner.ts';
import { type Aim, LAST_RESORT, LEAVING_PROFILE, type Plan, plansFor, together, unblocking } from './plans.ts';
import { formatScript, runScript } from './script.ts';
import { type Future, futureOf, Judge } from './trial.ts';

const MAX_FIXES = 3;
/** Each trial forks the cluster, so there are few, and more only while none has worked. */
const MAX_TRIALS = { withFix: 5, without: 14 };

interface Case {
  readonly start: Cluster;
  readonly pod: Pod;
  readonly target: Target;
  readonly diagnosis: Diagnosis;
  readonly judge: Judge;
}

type Candidate = Plan & { readonly aim: Aim };

/** Plans of one sort differ only in their node or their amounts, and one of them is enough. */
const sortOf = (edits: readonly Edit[]): string[] =>
  edits.map((edit) => (edit.kind === 'request' ? edit.resource : edit.kind));

function plansUnder(start: Cluster, pod: Pod, { nodes, groups }: Diagnosis, base: Plan, waiting: number): Candidate[] {
  const sizes = new Map(groups.flatMap((group) => group.nodes.map((name) => [name, group.nodes.length])));
  // Nodes with the very same obstacles have the same plans.
  const distinct = new Map(nodes.toReversed().map((node) => [JSON.stringify(node.obstacles), node]));
  return [...distinct.values()].reverse().flatMap(({ name, obstacles }) => {
    const share = Math.ceil(Math.max(1, waiting) / (sizes.get(name) ?? 1));
    const aim = { cluster: start, pod, node: start.store.get('Node', name) as Node, share };
    return plansFor(obstacles, aim).map((plan) => ({ ...together([base, plan]), aim }));
  });
}

function candidates({ start, pod, diagnosis }: Case, waiting: number): Candidate[] {
  const base = unblocking(diagnosis.blockers);
  const plans = plansUnder(start, pod, diagnosis, base, waiting);
  if (pod.spec.schedulerName !== DEFAULT_SCHEDULER && start.scheduler.profileFor(pod.spec.schedulerName)) {
    const moved = { ...pod, spec: { ...pod.spec, schedulerName: DEFAULT_SCHEDULER } };
    plans.push(...plansUnder(start, moved, diagnose(start, moved), together([base, LEAVING_PROFILE]), waiting));
  }
  return plans.filter(({ edits }) => edits.length > 0).sort((a, b) => a.cost - b.cost);
}

/** A change to labels or tolerations changes which nodes count in a spread, and so can bring a new obstacle. */
function extended(plan: Candidate, future: Future, judge: Judge): Candidate | undefined {
  const pod = judge.family(future).find(waitsForNode);
  const node = pod && diagnose(future.fork, pod).nodes.find(({ name }) => name === plan.aim.node.metadata.name);
  if (!node?.obstacles.length || !node.obstacles.every(({ kind }) => kind === 'spread')) return undefined;
  const more = together([plan, ...plansFor(node.obstacles, plan.aim).slice(-1)]);
  return more.edits.length > plan.edits.length ? { ...more, aim: plan.aim } : undefined;
}

/** What a fix turned out to do to other pods. A rollout replaces pods, but leaves none without a node. */
function harmOf({ moves }: Outcome): number {
  const has = (...kinds: string[]): number => Number(moves.some(({ kind }) => kinds.includes(kind)));
  return 6 * has('preempted', 'removed') + 4 * has('pending') + 0.5 * has('replaced');
}

async function testedFixes(each: Case, waiting: number): Promise<Fix[]> {
  const { start, pod, target, judge } = each;
  const queue = candidates(each, waiting);
  const found: { fix: Fix; cost: number; sort: string[] }[] = [];
  const tried = new Set<string>();
  for (let plan = queue.shift(); plan && found.length < MAX_FIXES; plan = queue.shift()) {
    if (tried.size >= MAX_TRIALS[found.length > 0 ? 'withFix' : 'without']) break;
    if (found.length > 0 && plan.cost >= LAST_RESORT) continue;
    const sort = sortOf(plan.edits);
    const lesser = found.filter((other) => other.sort.every((kind) => sort.includes(kind)));
    // More of the same is worth a trial only if the lesser fix left other pods worse off.
    if (lesser.some(({ fix }) => harmOf(fix) < 1)) continue;
    const proposal = propose(plan.edits, pod, target, workloadOf(start, target));
    const command = formatScript(proposal?.script ?? []);
    if (!proposal || !command || tried.has(command)) continue;
    tried.add(command);
    const future = await futureOf(start, (fork) => runScript(fork, proposal.script));
    const outcome = future && judge.outcome(future);
    if (!outcome) {
      const next = future && extended(plan, future, judge);
      if (next) queue.unshift(next);
    } else if (lesser.every(({ fix }) => harmOf(outcome) < harmOf(fix))) {
      const { change } = proposal;
      const fix = { summary: describeChange(change, english), command, change, ...outcome };
      found.push({ fix, cost: plan.cost + harmOf(outcome), sort });
    }
  }
  return found.sort((a, b) => a.cost - b.cost).map(({ fix }) => fix);
}

function advise(action: Action, outcome: Outcome): Advice {
  return { summary: inWords(action, english.actions), action, ...outcome };
}

/** Gives nothing if the API server refuses, as it does while it is down. */
function unlessRefused<T>(write: () => T): T | undefined {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return undefined;
  }
}

async function testedAdvice({ start, pod, diagnosis, judge }: Case, waiting: number): Promise<Advice[]> {
  const advice: Advice[] = [];
  for (const actions of actionsFor(start, pod, diagnosis, waiting)) {
    for (const action of actions) {
      const future = await futureOf(start, (fork) => unlessRefused(() => perform(fork, action)) ?? false);
      const outcome = future && judge.outcome(future);
      if (!outcome) continue;
      advice.push(advise(action, outcome));
      break;
    }
  }
  return advice;
}

/** The changes that let a Pending pod run. Each was tried on a fork, and `cluster` is left as it is. */
export async function fixesFor(cluster: Cluster, pod: Pod, diagnosis = diagnose(cluster, pod)): Promise<Remedies> {
  const [start, target] = [cluster.fork(), targetOf(cluster, pod)];
  unlessRefused(() => addStandIns(start, pod, target));
  const idle = (await futureOf(start, () => true)) as Future;
  const judge = new Judge(start, pod, target, idle);
  const anyway = idle.pods.has(pod.metadata.uid) && judge.outcome(idle);
  if (anyway) return { fixes: [], advice: [advise({ kind: 'wait' }, anyway)] };
  const each = { start, pod, target, diagnosis, judge };
  const waiting = judge.family(idle).filter(waitsForNode).length;
  return { fixes: await testedFixes(each, waiting), advice: await testedAdvice(each, waiting) };
}
