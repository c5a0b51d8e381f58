import { isDeepStrictEqual } from 'node:util';
import type { Draft, Kind, Pod } from '#engine/api/types/index.ts';
import { type Context, createContext } from '#engine/apiserver/context.ts';
import { decode } from '#engine/apiserver/decode.ts';
import { KINDS } from '#engine/apiserver/kinds/index.ts';
import { isRejected } from '#engine/scheduler/decision.ts';
import { Scheduler } from '#engine/scheduler/scheduler.ts';
import { SCHEDULER_PROGRAMS } from '#engine/sim/processes.ts';
import { hash } from '#engine/sim/random.ts';
import { type Chooser, Simulation, type Snapshot } from '#engine/sim/simulation.ts';
import type { Case } from './generate.ts';
import { type Answer, fingerprintOf, type Recording, type Series } from './recordings.ts';
import { ADMISSION_OFF, configurationOf, SHARED_OBJECTS } from './world.ts';

function create({ api }: Context, draft: Draft<Kind>): void {
  const object = api.create(decode(draft.kind, { apiVersion: KINDS[draft.kind].apiVersion, ...draft }));
  if (object.kind !== 'Node' && 'status' in draft && 'status' in object)
    api.updateStatus({ ...object, status: { ...object.status, ...draft.status } } as Pod);
}

/** The API server alone, as in the recording. */
function setUp({ objects, terminating, profile }: Case): Snapshot {
  const context = createContext(new Simulation({ seed: 1 }));
  const args = [`--disable-admission-plugins=ServiceAccount,${ADMISSION_OFF}`];
  const config = profile && JSON.stringify(configurationOf([profile]));
  for (const program of SCHEDULER_PROGRAMS)
    context.sim.processes.start(program, { program, args, config: program === 'kube-scheduler' ? config : undefined });
  for (const object of [{ kind: 'Namespace', metadata: { name: 'default' } } as const, ...SHARED_OBJECTS, ...objects])
    create(context, object);
  for (const pod of context.store.list('Pod')) if (terminating.includes(pod.metadata.name)) context.api.delete(pod);
  return context.sim.snapshot();
}

function place(start: Snapshot, probe: Draft<'Pod'>, chooser: Chooser): Answer {
  const context = createContext(new Simulation(start));
  const scheduler = new Scheduler(context);
  // Which of the best nodes is taken does not change the answer.
  context.sim.chooser = (count, purpose) => (purpose.startsWith('place ') ? 0 : chooser(count, purpose));
  create(context, probe);
  context.sim.settle();
  const decision = scheduler.decisionFor(context.store.get('Pod', 'probe', probe.metadata?.namespace) as Pod);
  if (!decision) throw new Error('the scheduler did not try the pod');
  const { nodes, best, selected, message, preemption } = decision;
  if (selected)
    return {
      best,
      feasible: Object.fromEntries(nodes.flatMap((node) => (isRejected(node) ? [] : [[node.name, node.scores]]))),
    };
  return preemption ? { message, nominated: preemption.node, victims: preemption.victims.toSorted() } : { message };
}

/** Equal victims can be ordered in too many ways to list, so the orders are sampled. */
const MAX_TRIES = 2000;

/** The answers that the engine can give. There are several only where victims or their nodes tie. */
function* engineAnswers(testCase: Case): Generator<Answer> {
  const start = setUp(testCase);
  for (let seed = 0, hasTies = true; hasTies && seed < MAX_TRIES; seed++) {
    hasTies = false;
    yield place(start, testCase.probe, (count, purpose) => {
      hasTies = true;
      return hash(seed, purpose) % count;
    });
  }
}

/** How the engine differs from a recording, if it does. */
export function differenceFrom({ seed, fingerprint, answer }: Recording, { generate }: Series): string | undefined {
  const testCase = generate(seed);
  if (fingerprintOf(testCase) !== fingerprint)
    return `seed ${seed}: the generator has changed; run npm run record -- placements`;
  const ours = new Set<string>();
  for (const each of engineAnswers(testCase)) {
    if (isDeepStrictEqual(each, answer)) return undefined;
    ours.add(JSON.stringify(each));
  }
  return `seed ${seed}\n  real: ${JSON.stringify(answer)}\n  ours: ${[...ours].join('\n    or: ')}`;
}
