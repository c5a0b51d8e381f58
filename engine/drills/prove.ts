import { SECOND } from '../api/time.ts';
import { Grader } from '../exercise/lab/grade.ts';
import { isSolved } from '../exercise/lab/result.ts';
import { SETTLE_SECONDS } from '../exercise/lab/steps.ts';
import type { PreparedScenario } from '../exercise/scenario.ts';
import { Stage } from '../exercise/stage.ts';
import { compose } from './compose.ts';
import type { Dice } from './dice.ts';
import { type DrillRequest, drillId } from './id.ts';
import type { Cause, FindDrill, FixDrill } from './types.ts';

const WRONG_OPTIONS = 3;

/** The repair of a fault that is not there may well be refused, so only the state is judged. */
async function repaired(
  from: PreparedScenario,
  causes: readonly Cause[],
  seconds = SETTLE_SECONDS,
): Promise<PreparedScenario> {
  const stage = Stage.at(from);
  for (const { repair } of causes) await stage.run(repair);
  stage.cluster.sim.advance(seconds * SECOND);
  return stage.prepared();
}

/** Nothing unless each fault is there, the repairs together cure the cluster, and none of them can be spared. */
export async function drawIncident(request: DrillRequest, dice: Dice): Promise<FindDrill | FixDrill | undefined> {
  const { causes, decoys, overview, ...parts } = compose(request, dice);
  const { scenario, rubric } = parts;
  const start = await (await Stage.set(scenario)).prepared();
  const grader = new Grader(rubric, start);
  const isCured = async (state: PreparedScenario): Promise<boolean> => isSolved(await grader.grade(state));

  const { failures } = await grader.grade(start);
  if (Object.entries(rubric.checks).some(([id, { rule }]) => rule === id in failures)) return undefined;
  if (!(await isCured(await repaired(start, causes)))) return undefined;
  // Each of these has one fault left, and has had time to get over it.
  const remnants: PreparedScenario[] = [];
  for (const cause of causes) {
    const remnant = await repaired(
      start,
      causes.filter((other) => other !== cause),
      rubric.lasts,
    );
    if (await isCured(remnant)) return undefined;
    remnants.push(remnant);
  }

  const common = {
    ...request,
    ...parts,
    id: drillId(request),
    start,
    given: await Stage.at(start).mustRun(overview, ['given']),
  };
  if (request.kind === 'fix') {
    const steps = causes.flatMap(({ id, look, repair }) => [
      { id: `look-${id}`, run: look },
      { id: `repair-${id}`, run: repair },
    ]);
    const solution = [...steps, { id: 'confirm', run: 'kubectl get pods -o wide' }].map((step) => ({
      ...step,
      fails: false,
    }));
    return { ...common, kind: 'fix', faults: causes, solution };
  }
  const wrong: Cause[] = [];
  for (const decoy of decoys) {
    let isWrong = wrong.length < WRONG_OPTIONS;
    for (const remnant of remnants) isWrong &&= !(await isCured(await repaired(remnant, [decoy])));
    if (isWrong) wrong.push(decoy);
  }
  if (wrong.length < WRONG_OPTIONS) return undefined;
  return { ...common, kind: 'find', options: dice.shuffle([...causes, ...wrong]), answer: causes.map(({ id }) => id) };
}
