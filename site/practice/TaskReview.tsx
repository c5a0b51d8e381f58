import type { JSX } from 'preact';
import { Checklist } from '../labs/Checklist.tsx';
import { Html } from '../labs/Html.tsx';
import { openSitting } from '../labs/LabWorkspace.tsx';
import styles from '../labs/lab-workspace.css?inline';
import { Sitting } from '../labs/sitting.ts';
import { Button } from '../widgets/kit/controls.tsx';
import type { Exam } from './history.ts';
import { type MarkedTask, markTask } from './marking.ts';
import { words } from './words.ts';

function TaskReview({ spec, grade }: MarkedTask): JSX.Element {
  // It opens as the plain drill, so the exam's own work stays as it was marked.
  const open = (isWatched: boolean): void => {
    const sitting = new Sitting({ ...spec, back: words.result.back });
    if (isWatched) sitting.watchSolution();
    const close = openSitting(sitting, () => close());
  };
  return (
    <>
      <style>{styles}</style>
      <Checklist spec={spec} grade={grade} explains />
      <Checklist spec={spec} grade={grade} explains rules />
      <Html html={spec.done} />
      <div class="kit-row">
        <Button icon="play" onClick={() => open(true)}>
          {words.result.watch}
        </Button>
        <Button icon="terminal" onClick={() => open(false)}>
          {words.result.tryAgain}
        </Button>
      </div>
    </>
  );
}

/** One task of a marked exam: what each check found, what was wrong, and the solution. */
export async function reviewTask(exam: Exam, index: number): Promise<JSX.Element> {
  return <TaskReview {...(await markTask(exam, index))} />;
}
