import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type * as z from 'zod/mini';
import { exampleSchema, type PlayedExample, playExample } from '#engine/exercise/example.ts';
import { quizSchema } from '#engine/exercise/quiz.ts';
import { type PreparedScenario, type Scenario, scenarioSchema } from '#engine/exercise/scenario.ts';
import { Stage } from '#engine/exercise/stage.ts';
import { type VerifiedQuiz, verifyQuiz } from '#engine/exercise/verify.ts';
import { YamlFile } from './yaml-file.ts';

export const LESSONS = 'lessons';

export type Folder = 'scenarios' | 'examples' | 'quizzes';

async function namesIn(directory: string): Promise<string[]> {
  return existsSync(directory) ? (await readdir(directory)).sort() : [];
}

/** Every `slug/name` that has a file in this folder of its lesson. */
export async function idsIn(folder: Folder): Promise<string[]> {
  const ids: string[] = [];
  for (const slug of await namesIn(LESSONS)) {
    for (const file of await namesIn(join(LESSONS, slug, folder))) {
      if (file.endsWith('.yaml')) ids.push(`${slug}/${file.slice(0, -'.yaml'.length)}`);
    }
  }
  return ids;
}

/** A lesson's `manifests/` folder, which is in the working folder of all its scenarios. */
export async function manifestsOf(slug: string): Promise<Record<string, string>> {
  const [lesson, files] = [join(LESSONS, slug), {} as Record<string, string>];
  if (!existsSync(join(lesson, 'manifests'))) return files;
  for (const entry of await readdir(join(lesson, 'manifests'), { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(lesson, path).replaceAll(sep, '/')] = await readFile(path, 'utf8');
  }
  return files;
}

/** Reads one file of a lesson, with the lesson's manifests among its files. */
export async function readExercise<T extends Scenario>(
  folder: Folder,
  id: string,
  schema: z.ZodMiniType<T>,
): Promise<[T, YamlFile]> {
  const [slug = '', name = ''] = id.split('/');
  const file = await YamlFile.read(join(LESSONS, slug, folder, `${name}.yaml`));
  const exercise = file.parse(schema);
  return [{ ...exercise, files: { ...(await manifestsOf(slug)), ...exercise.files } }, file];
}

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

/** The id under which the page can fetch the starting state of an example or a quiz. */
export function scenarioIdOf(folder: Folder, id: string): string {
  return folder === 'scenarios' ? id : id.replace('/', `/${folder}/`);
}

/** The starting state of everything that can be opened in the terminal, each behind a function that proves it. */
export async function allScenarios(): Promise<Map<string, () => Promise<PreparedScenario>>> {
  const starts: Record<Folder, (id: string) => Promise<PreparedScenario>> = {
    scenarios: loadScenario,
    examples: async (id) => (await loadExample(id)).start,
    quizzes: async (id) => (await loadQuiz(id)).start,
  };
  const all = new Map<string, () => Promise<PreparedScenario>>();
  for (const folder of Object.keys(starts) as Folder[]) {
    for (const id of await idsIn(folder)) all.set(scenarioIdOf(folder, id), () => starts[folder](id));
  }
  return all;
}
