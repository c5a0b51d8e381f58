// usage: npm run record -- quizzes [--all] [--planes N] [PREFIX...]
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Document, visit } from 'yaml';
import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';
import { readExercise } from '#engine/cli/lessons/files.ts';
import type { Outcome } from '#engine/exercise/outcomes.ts';
import { type Quiz, quizSchema } from '#engine/exercise/quiz.ts';
import { editedText } from '#engine/exercise/verify.ts';
import { confirmationOf } from '#site/build/confirmations.ts';
import { asksWhatIsPossible, bearsOut, isCurrent, readRecording, recordingPath } from '#site/build/quiz-recording.ts';
import { fingerprintOf, type Trial, trialsOf } from '#site/build/quiz-trials.ts';
import { formatCommand } from '#site/worker/command.ts';
import { type Bench, onBenches } from '../real/bench.ts';
import { chosenIds, runRecorder } from '../recorder.ts';
import { ask } from './examiner.ts';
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
    // The reader edits after the setup, which may use the same file.
    const edit = formatCommand({
      args: ['tee', quiz.file],
      stdin: editedText(quiz, name, trial.files[quiz.file] ?? ''),
    });
    return { id, quiz, name, trial: { ...trial, given: `${trial.given}\n${edit}` } };
  });
}

function expectedSeconds({ quiz, trial }: Job): number {
  const sleeps = [...scriptOf(trial).matchAll(/\bsleep (\d+)/g)].map(([, seconds]) => Number(seconds));
  return sleeps.reduce((a, b) => a + b, quiz.kind === 'time' ? (quiz.options[quiz.answer]?.to ?? 0) : 0);
}

async function sample(bench: Bench, { quiz, name, trial }: Job): Promise<Outcome[]> {
  const samples = await ask(bench, trial);
  for (let runs = 1; runs < MOST_RUNS && asksWhatIsPossible(quiz) && !bearsOut(quiz, name, samples); runs++) {
    samples.push(...(await ask(bench, trial)));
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
  const jobs: Job[] = [];
  for (const id of await chosenIds('quizzes', prefixes)) {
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
  await onBenches(queue, planes, async (bench, job) => {
    const { id, quiz, name } = job;
    try {
      job.samples = await sample(bench, job);
      const siblings = jobs.filter((each) => each.id === id);
      if (!siblings.every(({ samples }) => samples)) return;
      await save(id, quiz, siblings);
      console.log(`${id}: recorded`);
      saved.push(id);
    } catch (error) {
      complain(`${id}, "${name}": ${(error as Error).message}`);
    }
  });
  // Only now, because the engine would hold up the stand-in kubelets, which share this thread.
  for (const id of saved) {
    const { problem, reason } = await confirmationOf(id);
    if (problem) complain(problem);
    else if (reason) console.log(`${id}: ${reason}`);
  }
  return problems;
}

export function record(args: string[]): Promise<void> {
  return runRecorder(args, async ({ prefixes, evenIfCurrent, planes }) => {
    const jobs = await jobsToDo(prefixes, evenIfCurrent);
    console.log(`Quizzes to record: ${new Set(jobs.map(({ id }) => id)).size}`);
    return runAll(jobs, planes);
  });
}
