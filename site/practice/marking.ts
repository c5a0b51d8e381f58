// Marks an exam by doing its saved work again, so it does not matter whether the page was open at the end.
import { SECOND } from '#engine/api/time.ts';
import type { Grade } from '#engine/exercise/lab/result.ts';
import { SETTLE_SECONDS } from '#engine/exercise/lab/steps.ts';
import { GradedBench } from '../labs/graded-bench.ts';
import type { LabSpec } from '../labs/spec.ts';
import { attemptsOf } from '../progress/labs.ts';
import type { TaskScore } from '../progress/records.ts';
import { labOfTask, scoreOf } from './exam.ts';
import type { Exam } from './history.ts';
import { loadFixSpec } from './load.ts';

export interface MarkedTask {
  readonly spec: LabSpec;
  readonly grade: Grade;
}

/** The cluster first gets time to settle, so a last-second command counts. */
export async function markTask(exam: Exam, index: number): Promise<MarkedTask> {
  const spec = await loadFixSpec(exam.tasks[index]?.drill ?? '');
  const work = attemptsOf(labOfTask(exam.id, index))[0]?.work;
  if (!work) return { spec, grade: spec.startGrade };
  const bench = new GradedBench(spec);
  try {
    const isWhole = await bench.replay(work.actions, work.elapsed + SETTLE_SECONDS * SECOND);
    await bench.regrade();
    if (!isWhole || bench.store.error) throw new Error(bench.store.error);
    return { spec, grade: bench.grade };
  } finally {
    await bench.close();
  }
}

export async function markExam(exam: Exam): Promise<TaskScore[]> {
  const scores: TaskScore[] = [];
  for (const index of exam.tasks.keys()) {
    const { spec, grade } = await markTask(exam, index);
    scores.push(scoreOf(spec.rubric, spec.startGrade, grade));
  }
  return scores;
}
