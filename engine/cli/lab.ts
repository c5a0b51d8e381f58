import { Cluster } from '../cluster/cluster.ts';
import { english } from '../exercise/lab/english.ts';
import { Grader } from '../exercise/lab/grade.ts';
import { describeFailure } from '../exercise/lab/problems.ts';
import { type Grade, isSolved } from '../exercise/lab/result.ts';
import { labSchema } from '../exercise/lab/schema.ts';
import { Stage } from '../exercise/stage.ts';
import { showControls } from '../shell/screen-text.ts';
import { Shell } from '../shell/shell.ts';
import { idsIn, readExercise } from './lessons/files.ts';
import { type LabWords, readLabWords } from './lessons/lab-words.ts';
import { LessonError } from './lessons/yaml-file.ts';
import { UsageError } from './options.ts';
import { screen } from './screen.ts';

function checklist({ checks }: LabWords, grade: Grade): string {
  const lines = Object.entries(checks).map(([id, label]) => {
    const failure = grade.failures[id];
    return failure
      ? `[ ] ${label}\n    ${describeFailure(failure, english).replaceAll('\n', '\n    ')}`
      : `[x] ${label}`;
  });
  return showControls(`\n${lines.join('\n')}\n${isSolved(grade) ? 'Solved.' : 'Not solved.'}\n`);
}

async function load(id: string, lessons: string) {
  const ids = await idsIn('labs', lessons);
  if (!ids.includes(id)) throw new UsageError(`there is no lab "${id}". The labs are:\n${ids.join('\n')}`);
  try {
    const [lab, file] = await readExercise('labs', id, labSchema, lessons);
    const start = await file.check(async () => (await Stage.set(lab)).prepared());
    return { lab, start, words: await readLabWords(id, lab, 'en', lessons) };
  } catch (error) {
    throw error instanceof LessonError ? new UsageError(error.message) : error;
  }
}

/** Runs a script, or else a prompt, in a lab, and grades the result. Resolves to 0 if it is solved. */
export async function runLab(id: string, lessons: string, script: string | undefined): Promise<number> {
  const { lab, start, words } = await load(id, lessons);
  const cluster = new Cluster(start.snapshot);
  const shell = new Shell({ cluster: () => cluster, files: start.files, ...screen });
  const grader = new Grader(lab, start);
  let [shown, status] = ['', 1];
  const showChanges = async (): Promise<void> => {
    const grade = await grader.grade({ snapshot: cluster.snapshot(), files: await shell.files() });
    const text = checklist(words, grade);
    if (text !== shown) process.stdout.write(text);
    [shown, status] = [text, isSolved(grade) ? 0 : 1];
  };
  process.stdout.write(`${words.title}\n\n${words.task.trimEnd()}\n\n`);
  if (script !== undefined) await shell.run(script);
  await showChanges();
  if (script === undefined) await (await import('./repl.ts')).repl(shell, showChanges);
  return status;
}
