import type * as z from 'zod/mini';
import { type Folder, idsIn, readExercise } from '#engine/cli/lessons/files.ts';
import { exampleSchema, type PlayedExample, playExample } from '#engine/exercise/example.ts';
import { labSchema } from '#engine/exercise/lab/schema.ts';
import { type VerifiedLab, verifyLab } from '#engine/exercise/lab/verify.ts';
import { quizSchema } from '#engine/exercise/quiz.ts';
import { type PreparedScenario, type Scenario, scenarioSchema } from '#engine/exercise/scenario.ts';
import { Stage } from '#engine/exercise/stage.ts';
import { type VerifiedQuiz, verifyQuiz } from '#engine/exercise/verify.ts';

/** Each file is run once, and again only if it or a manifest is edited while the dev server is up. */
function loader<T extends Scenario, Result>(
  folder: Folder,
  schema: z.ZodMiniType<T>,
  run: (exercise: T) => Promise<Result>,
): (id: string) => Promise<Result> {
  const results = new Map<string, { source: string; result: Promise<Result> }>();
  return async (id) => {
    const [exercise, file] = await readExercise(folder, id, schema);
    const source = JSON.stringify(exercise);
    const known = results.get(id);
    const result = known?.source === source ? known.result : file.check(() => run(exercise));
    results.set(id, { source, result });
    return result;
  };
}

export const loadScenario = loader(
  'scenarios',
  scenarioSchema,
  async (scenario): Promise<PreparedScenario> => (await Stage.set(scenario)).prepared(),
);
export const loadExample = loader('examples', exampleSchema, (example): Promise<PlayedExample> => playExample(example));
export const loadQuiz = loader('quizzes', quizSchema, (quiz): Promise<VerifiedQuiz> => verifyQuiz(quiz));
export const loadLab = loader('labs', labSchema, (lab): Promise<VerifiedLab> => verifyLab(lab));

/** The id under which the page can fetch the starting state of an example, a quiz or a lab. */
export function scenarioIdOf(folder: Folder, id: string): string {
  return folder === 'scenarios' ? id : id.replace('/', `/${folder}/`);
}

/** The starting state of everything that can be opened in the terminal, each behind a function that proves it. */
export async function allScenarios(): Promise<Map<string, () => Promise<PreparedScenario>>> {
  const starts: Record<Folder, (id: string) => Promise<PreparedScenario>> = {
    scenarios: loadScenario,
    examples: async (id) => (await loadExample(id)).start,
    quizzes: async (id) => (await loadQuiz(id)).start,
    labs: async (id) => (await loadLab(id)).start,
  };
  const all = new Map<string, () => Promise<PreparedScenario>>();
  for (const folder of Object.keys(starts) as Folder[]) {
    for (const id of await idsIn(folder)) all.set(scenarioIdOf(folder, id), () => starts[folder](id));
  }
  return all;
}
