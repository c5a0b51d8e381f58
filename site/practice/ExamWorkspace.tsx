import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { translate } from '../i18n/index.ts';
import { markdown } from '../i18n/markdown.ts';
import { Html } from '../labs/Html.tsx';
import { Sitting } from '../labs/sitting.ts';
import type { LabSpec } from '../labs/spec.ts';
import { strings as labStrings } from '../labs/strings.ts';
import { attemptsOf } from '../progress/labs.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { Icon } from '../widgets/kit/Icon.tsx';
import { BenchView } from '../workspace/BenchView.tsx';
import { coverPage } from '../workspace/overlay.ts';
import { type Front, Workspace } from '../workspace/Workspace.tsx';
import { formatClock, useSecondsUntil } from './clock.ts';
import { labOfTask } from './exam.ts';
import { Failed } from './Failed.tsx';
import type { Exam } from './history.ts';
import { useLoaded, useRedraw } from './hooks.ts';
import { loadDrill } from './load.ts';
import { LivePlainPicture } from './PlainPicture.tsx';
import styles from './task-panel.css?inline';
import { lang, words } from './words.ts';

const labWords = translate(labStrings, lang);
/** The minutes at which a screen reader is told the time. */
const WARNINGS = [1, 5];

function Clock({ endsAt }: { endsAt: number }): JSX.Element {
  const seconds = useSecondsUntil(endsAt);
  const warning = WARNINGS.find((minutes) => seconds < minutes * 60);
  return (
    <>
      <p class="exam-clock" role="timer" aria-label={words.exam.timeLeft} data-tone={warning ? 'red' : 'accent'}>
        <Icon name="clock" />
        {formatClock(seconds)}
      </p>
      <p class="sr-only" role="status">
        {warning && words.exam.minutesLeft(warning)}
      </p>
    </>
  );
}

/** A real cluster has no `why`, and it would give the answer. */
function useSitting(lab: string, spec: LabSpec | undefined): Sitting | undefined {
  const [sitting, setSitting] = useState<Sitting>();
  const redraw = useRedraw();
  useEffect(() => {
    if (!spec) return;
    const opened = new Sitting({ ...spec, id: lab, source: { ...spec.source, withheld: ['why', 'what-if'] } });
    opened.onChange = redraw;
    setSitting(opened);
    return () => opened.close();
  }, [spec]);
  return spec && sitting?.spec.id === lab && !sitting.bench.isClosed ? sitting : undefined;
}

export interface ExamControls {
  /** The task that is open, from 0. */
  readonly index: number;
  onMove(index: number): void;
  onLeave(): void;
  onEnd(): void;
}

function ExamWorkspace({ exam, ...controls }: ExamControls & { exam: Exam }): JSX.Element {
  const [front, setFront] = useState<Front>('side');
  const [index, setIndex] = useState(controls.index);
  const { tasks } = exam;
  const drill = tasks[index]?.drill ?? '';
  const { value: loaded, hasFailed, retry } = useLoaded(drill, () => loadDrill(drill));
  const sitting = useSitting(labOfTask(exam.id, index), loaded?.spec);
  const move = (to: number): void => {
    setIndex(to);
    controls.onMove(to);
  };
  useEffect(() => document.querySelector<HTMLElement>('.workspace h2')?.focus(), []);
  useEffect(() => sitting?.bench.screen.focus(), [sitting]);

  const side = (
    <>
      <style>{styles}</style>
      <nav aria-label={words.exam.tasks}>
        <ol class="exam-tasks">
          {tasks.map((task, at) => {
            const isBegun = attemptsOf(labOfTask(exam.id, at)).length > 0;
            return (
              <li key={task.drill}>
                <button
                  type="button"
                  class="kit-button"
                  aria-label={words.exam.goTo(at + 1, isBegun)}
                  aria-current={at === index ? 'step' : undefined}
                  data-begun={isBegun || undefined}
                  onClick={() => move(at)}
                >
                  {at + 1}
                </button>
              </li>
            );
          })}
        </ol>
      </nav>
      <section class="exam-task" aria-live="polite">
        <h3>{words.exam.task(index + 1, tasks.length)}</h3>
        {loaded ? <Html html={markdown(loaded.text.task)} /> : !hasFailed && <p>{words.drill.loading}</p>}
      </section>
      {hasFailed && <Failed message={words.exam.notOpened} drills={[drill]} onRetry={retry} />}
      <div class="kit-row">
        <Button disabled={index === 0} onClick={() => move(index - 1)}>
          {words.exam.previous}
        </Button>
        <Button variant="primary" icon="arrow" disabled={index === tasks.length - 1} onClick={() => move(index + 1)}>
          {words.exam.next}
        </Button>
      </div>
      <div class="kit-row exam-end">
        <Button icon="check" onClick={controls.onEnd}>
          {words.exam.end}
        </Button>
      </div>
    </>
  );
  const tools = (
    <>
      <Clock endsAt={exam.endsAt} />
      <Button variant="quiet" icon="cross" label={words.exam.leave} onClick={controls.onLeave} />
    </>
  );
  const notice = sitting?.isNotRestored && (
    <p role="alert" class="kit-error">
      {labWords.notRestored}
    </p>
  );
  return (
    <Workspace
      title={words.exam.name}
      tools={tools}
      side={side}
      tabs={words.exam.tabs}
      front={front}
      onFront={setFront}
    >
      {sitting && <BenchView key={index} bench={sitting.bench} picture={<LivePlainPicture />} bar={notice} />}
    </Workspace>
  );
}

/** Opens a running exam over the page, and gives the function that closes it. */
export function openExam(exam: Exam, controls: ExamControls): () => void {
  const uncover = coverPage(<ExamWorkspace exam={exam} {...controls} />);
  return () => {
    // Time may run out in the middle of an edit.
    document.querySelector<HTMLDialogElement>('dialog.editor')?.close();
    uncover();
  };
}
