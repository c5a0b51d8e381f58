import { toYaml } from '../api/manifest/write.ts';
import { SECOND } from '../api/time.ts';
import { everyBranch } from '../exercise/branches.ts';
import { GONE, observePlacement, PENDING } from '../exercise/placement.ts';
import { Stage } from '../exercise/stage.ts';
import { tracesOf } from '../exercise/trace.ts';
import type { Dice } from './dice.ts';
import { type DrillRequest, drillId } from './id.ts';
import { Scene, type Situation } from './scene.ts';
import { neighbourSituations } from './situations/neighbours.ts';
import { nodeSituations } from './situations/nodes.ts';
import { soloSituations } from './situations/solo.ts';
import type { PredictDrill } from './types.ts';
import { isReadBy, podOf, workloadOf } from './world.ts';

const SITUATIONS = [...nodeSituations, ...neighbourSituations, ...soloSituations];

/** One of the topic's own, and one more for each level above the first, from the chapters so far. */
function chooseSituations({ topic, level }: DrillRequest, dice: Dice): Situation[] {
  const lead = dice.pick(SITUATIONS.filter((each) => each.topic === topic || topic === 'troubleshooting'));
  const chosen = [lead];
  for (const next of lead.isSolo ? [] : dice.shuffle(SITUATIONS)) {
    const clashes = chosen.some((each) => each === next || each.slots?.some((slot) => next.slots?.includes(slot)));
    if (chosen.length < level && !clashes && !next.isSolo && !next.leads && isReadBy(topic, next.topic))
      chosen.push(next);
  }
  return chosen;
}

/** Nothing if the draw is dull. */
export async function drawPrediction(request: DrillRequest, dice: Dice): Promise<PredictDrill | undefined> {
  const scene = new Scene(dice, request.level);
  const situations = chooseSituations(request, dice);
  for (const situation of situations) {
    scene.structure.push(situation.id);
    situation.stage(scene);
  }
  const { app, spec, question, wait, workers } = scene;
  const isOnePod = question === 'lands' || question === 'ends';
  const show = isOnePod || question === 'runs' ? [`${app}.yaml`] : [];
  for (const file of show) {
    scene.files[file] = toYaml(
      scene.kind === 'Pod' ? podOf(app, spec, { labels: { app } }) : workloadOf(scene.kind, app, spec),
    );
  }
  const run = scene.run?.join('\n') ?? `kubectl apply -f ${app}.yaml`;
  const ask = isOnePod ? { possibleNodes: app } : { nodesOf: `app=${app}` };
  const scenario = scene.scenario();
  const start = await (await Stage.set(scenario)).prepared();

  async function play(stage: Stage) {
    // A situation's own commands may be refused: that is what it asks about.
    const exchanges = scene.run ? await stage.run(run) : await stage.mustRun(run, ['run']);
    stage.cluster.sim.advance(wait * SECOND);
    return { stage, exchanges, places: observePlacement(ask, stage.cluster) };
  }
  const plays = await everyBranch((chooser) => play(Stage.at(start, chooser)));
  const answer = [...new Set(plays.flatMap(({ places }) => places))].sort();
  if (answer.length === 0 || answer.includes(GONE)) return undefined;
  if (!isOnePod && plays.some(({ places }) => places.join() !== answer.join())) return undefined;
  // Rules drawn at random mostly rule out everything or nothing, and a reader would learn to guess that.
  const isFlat = answer.includes(PENDING) || workers.every((node) => answer.includes(node));
  if (isFlat && !dice.oneIn(4)) return undefined;

  const { stage, exchanges } = await play(Stage.at(start));
  return {
    ...request,
    kind: 'predict',
    id: drillId(request),
    scenario,
    start,
    chapters: [...new Set(situations.map(({ topic }) => topic))],
    structure: scene.structure.join(' '),
    needsKubelet: scene.needsKubelet,
    given: await Stage.at(start).mustRun(scene.given(), ['given']),
    question: { key: question, params: { app, seconds: wait } },
    show,
    run,
    ask,
    wait,
    options: ['controlplane', ...workers, ...(isOnePod ? [PENDING] : [])].map((id) => ({ id })),
    answer,
    situations: situations.map(({ id }) => id),
    evidence: [...exchanges, ...(await stage.run(`kubectl get pods -l app=${app} -o wide`))],
    traces: tracesOf(ask, stage.cluster),
  };
}
