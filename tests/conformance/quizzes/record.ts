// usage: npm run record -- quizzes [--all] [--planes N] [PREFIX...]
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { Document, visit } from 'yaml';
import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';
import type { Outcome } from '#engine/exercise/outcomes.ts';
import { type Quiz, quizSchema } from '#engine/exercise/quiz.ts';
import { editedText } from '#engine/exercise/verify.ts';
import { confirmationOf } from '#site/build/confirmations.ts';
import { idsIn, readExercise } from '#site/build/lessons.ts';
import { asksWhatIsPossible, bearsOut, isCurrent, readRecording, recordingPath } from '#site/build/quiz-recording.ts';
import { fingerprintOf, type Trial, trialsOf } from '#site/build/quiz-trials.ts';
import { Examiner } from './examiner.ts';
import { scriptOf } from './script.ts';

/** How often a trial starts afresh while chance has shown too few of its possible outcomes. */
const MOST_RUNS = 6;

interface Job {
  readonly id: string;
  readonly quiz: Quiz;
  readonly name: string;
  readonly trial: Trial;
  samples?: Outcome[];
}

function jobsOf(id: string, quiz: Quiz): Job[] {
  return [...trialsOf(quiz)].map(([name, trial]) => {
    if (quiz.kind !== 'fix') return { id, quiz, name, trial };
    const files = { ...trial.files, [quiz.file]: editedText(quiz, name, trial.files[quiz.file] ?? '') };
    return { id, quiz, name, trial: { ...trial, files } };
  });
}

function expectedSeconds({ quiz, trial }: Job): number {
  const sleeps = [...scriptOf(trial).matchAll(/\bsleep (\d+)/g)].map(([, seconds]) => Number(seconds));
  return sleeps.reduce((a, b) => a + b, quiz.kind === 'time' ? (quiz.options[quiz.answer]?.to ?? 0) : 0);
}

async function sample(examiner: Examiner, { quiz, name, trial }: Job): Promise<Outcome[]> {
  const samples = await examiner.ask(trial);
  for (let runs = 1; runs < MOST_RUNS && asksWhatIsPossible(quiz) && !bearsOut(quiz, name, samples); runs++) {
    samples.push(...(await examiner.ask(trial)));
  }
  return samples;
}

async function save(id: string, quiz: Quiz, jobs: readonly Job[]): Promise<void> {
  const samples = Object.fromEntries(jobs.map((job) => [job.name, job.samples]));
  const document = new Document({ kubernetes: KUBERNETES_VERSION, fingerprint: fingerprintOf(quiz), samples });
  document.commentBefore = ` Made by \`npm run record -- quizzes ${id}\`. Do not edit.`;
  visit(document, {
    Seq: (_, list) => {
      list.flow = true;
    },
    Scalar: (_, scalar) => {
      if (String(scalar.value).includes('\n')) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  await mkdir(dirname(recordingPath(id)), { recursive: true });
  await writeFile(
    recordingPath(id),
    document.toString({ flowCollectionPadding: false, lineWidth: 120, doubleQuotedAsJSON: true }),
  );
}

async function jobsToDo(prefixes: readonly string[], evenIfCurrent: boolean): Promise<Job[]> {
  const ids = await idsIn('quizzes');
  const unknown = prefixes.find((prefix) => !ids.some((id) => id.startsWith(prefix)));
  if (unknown !== undefined) throw new Error(`No quiz starts with "${unknown}". An id is CHAPTER/NAME.`);
  const jobs: Job[] = [];
  for (const id of ids) {
    if (prefixes.length > 0 && !prefixes.some((prefix) => id.startsWith(prefix))) continue;
    const [quiz] = await readExercise('quizzes', id, quizSchema);
    const recording = evenIfCurrent ? undefined : await readRecording(id);
    if (!quiz.needsKubelet && !(recording && isCurrent(recording, quiz))) jobs.push(...jobsOf(id, quiz));
  }
  return jobs;
}

/** Saves each quiz as soon as its last trial ends, and returns what went wrong. */
async function runAll(jobs: readonly Job[], planes: number): Promise<string[]> {
  // The long trials mostly wait, so they go first and the short ones fill the time.
  const queue = jobs.toSorted((a, b) => expectedSeconds(b) - expectedSeconds(a));
  const saved: string[] = [];
  const problems: string[] = [];
  const complain = (problem: string): void => {
    console.error(problem);
    problems.push(problem);
  };
  const work = async (examiner: Examiner): Promise<void> => {
    for (let job = queue.shift(); job; job = queue.shift()) {
      const { id, quiz, name } = job;
      try {
        job.samples = await sample(examiner, job);
        const siblings = jobs.filter((each) => each.id === id);
        if (!siblings.every(({ samples }) => samples)) continue;
        await save(id, quiz, siblings);
        console.log(`${id}: recorded`);
        saved.push(id);
      } catch (error) {
        complain(`${id}, "${name}": ${(error as Error).message}`);
      }
    }
    examiner.stop();
  };
  const workers: Promise<void>[] = [];
  // Each running script listens for the exit.
  process.setMaxListeners(process.getMaxListeners() + planes);
  // One start at a time: a start is the costly part, and would upset the timing of the trials under way.
  while (workers.length < planes && queue.length > 0) {
    try {
      workers.push(work(await Examiner.start()));
    } catch (error) {
      if (workers.length === 0) throw error;
      console.error(`Going on with ${workers.length} control planes: ${(error as Error).message}`);
      break;
    }
  }
  await Promise.all(workers);
  // Only now, because the engine would hold up the stand-in kubelets, which share this thread.
  for (const id of saved) {
    const { problem, reason } = await confirmationOf(id);
    if (problem) complain(problem);
    else if (reason) console.log(`${id}: ${reason}`);
  }
  return problems;
}

async function recordQuizzes(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { all: { type: 'boolean', default: false }, planes: { type: 'string', default: '3' } },
  });
  if (!/^[1-9]\d*$/.test(values.planes)) throw new Error('--planes takes a whole number, 1 or more.');
  const jobs = await jobsToDo(positionals, values.all);
  console.log(`Quizzes to record: ${new Set(jobs.map(({ id }) => id)).size}`);
  const problems = await runAll(jobs, Number(values.planes));
  if (problems.length > 0) throw new Error(`Problems, printed above: ${problems.length}`);
}

export async function record(args: string[]): Promise<void> {
  await recordQuizzes(args).catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
