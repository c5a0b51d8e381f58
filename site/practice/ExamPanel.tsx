import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { EXAM, LAB, WORK } from '../progress/records.ts';
import { keys, remove, write } from '../progress/store.ts';
import { Button, Segmented } from '../widgets/kit/controls.tsx';
import { formatClock, useSecondsUntil } from './clock.ts';
import { ExamResult } from './ExamResult.tsx';
import { isFullScore, LENGTHS, MINUTES_PER_TASK, setExam, shareOf } from './exam.ts';
import { Failed } from './Failed.tsx';
import { type Exam, savedExams } from './history.ts';
import { useLoaded, useProgress } from './hooks.ts';
import { dateOf, percent, words } from './words.ts';

const save = ({ id, ...record }: Exam): unknown => write(EXAM, id, record);

function discard({ id }: Exam): void {
  if (!confirm(words.exam.confirmDiscard)) return;
  remove([`${EXAM.name}/${id}`, ...[WORK, LAB].flatMap(({ name }) => keys(`${name}/exam/${id}-`))]);
}

// The address names the open task, so that a reload comes back to it.
const showTask = (index?: number): void =>
  history.replaceState(null, '', index === undefined ? location.pathname : `#task=${index + 1}`);

function openTask({ tasks }: Exam): number | undefined {
  const index = Number(/^#task=(\d+)$/.exec(location.hash)?.[1]) - 1;
  return tasks[index] && index;
}

function Running({ exam, seconds }: { exam: Exam; seconds: number }): JSX.Element {
  const [isOpen, setOpen] = useState(openTask(exam) !== undefined);
  const index = useRef(openTask(exam) ?? 0);
  const end = (): void => {
    if (confirm(words.exam.confirmEnd)) save({ ...exam, endsAt: Math.min(exam.endsAt, Date.now()) });
  };
  const { value: workspace, hasFailed, retry } = useLoaded('', () => import('./ExamWorkspace.tsx'));
  useEffect(() => {
    if (!isOpen || !workspace) return;
    const onMove = (to: number): void => {
      index.current = to;
      showTask(to);
    };
    onMove(index.current);
    const close = workspace.openExam(exam, { index: index.current, onMove, onLeave: () => setOpen(false), onEnd: end });
    return () => {
      close();
      showTask();
    };
  }, [isOpen, workspace]);
  return (
    <div class="exam-card">
      <div class="exam-start">
        <div>
          <h3>{words.exam.running}</h3>
          <p class="exam-time" role="timer" aria-label={words.exam.timeLeft}>
            {formatClock(seconds)}
          </p>
        </div>
        <div class="kit-row">
          <Button variant="primary" icon="terminal" onClick={() => setOpen(true)}>
            {words.exam.resume}
          </Button>
          <Button onClick={end}>{words.exam.end}</Button>
        </div>
      </div>
      {hasFailed && <Failed message={words.exam.notOpened} drills={[]} onRetry={retry} />}
    </div>
  );
}

function Marking({ exam, onMarked }: { exam: Exam; onMarked(): void }): JSX.Element {
  const { hasFailed, retry } = useLoaded(exam.id, async () => {
    const scores = await (await import('./marking.ts')).markExam(exam);
    // It may have been deleted in the meantime.
    if (savedExams().some(({ id }) => id === exam.id)) save({ ...exam, scores });
    onMarked();
  });
  return (
    <div class="exam-card">
      {hasFailed ? (
        <Failed message={words.exam.notMarked} drills={exam.tasks.map(({ drill }) => drill)} onRetry={retry}>
          <Button onClick={() => discard(exam)}>{words.exam.discard}</Button>
        </Failed>
      ) : (
        <p>{words.exam.marking}</p>
      )}
    </div>
  );
}

function Start(): JSX.Element {
  const [length, setLength] = useState<number>(LENGTHS[0]);
  const options = LENGTHS.map((value) => ({ value, label: words.exam.size(value, value * MINUTES_PER_TASK) }));
  const start = (): void => {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    showTask(0);
    save({ id: seed.toString(36), ...setExam(seed, length, Date.now()) });
  };
  return (
    <div class="exam-card">
      <div class="exam-start">
        <Segmented label={words.exam.length} value={length} options={options} onChange={setLength} />
        <Button variant="primary" icon="clock" onClick={start}>
          {words.exam.start}
        </Button>
      </div>
      <p class="practice-note">{words.exam.rules}</p>
    </div>
  );
}

function PastExams({ exams, onShow }: { exams: readonly Exam[]; onShow(exam: Exam): void }): JSX.Element {
  return (
    <section>
      <h3>{words.result.past}</h3>
      <ul class="exam-past">
        {exams.map((exam) => {
          const summary = words.result.summary(dateOf(exam.startedAt), percent(shareOf(exam.scores ?? [])));
          return (
            <li key={exam.id}>
              <Button variant="quiet" icon="file" onClick={() => onShow(exam)}>
                {summary}
              </Button>
              <Button variant="quiet" icon="cross" label={words.result.forget(summary)} onClick={() => discard(exam)} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** The mock exam. All that it shows follows from the saved records and the time. */
export function ExamPanel(): JSX.Element {
  useProgress();
  const exams = savedExams();
  const current = exams.find(({ scores }) => !scores);
  const past = exams.filter(({ scores }) => scores);
  const seconds = useSecondsUntil(current?.endsAt ?? 0);
  // A new object each time, so that asking for the same result again still moves the focus to it.
  const [chosen, choose] = useState<{ id: string; isNew?: boolean }>();
  const shown = past.find(({ id }) => id === chosen?.id) ?? past[0];
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => result.current?.querySelector('h3')?.focus(), [chosen]);
  const scores = shown?.scores ?? [];
  const news = current
    ? seconds === 0 && words.exam.marking
    : chosen?.isNew &&
      words.result.announce(percent(shareOf(scores)), scores.filter(isFullScore).length, scores.length);
  return (
    <>
      <p class="sr-only" role="status">
        {(current || shown) && news}
      </p>
      {!current ? (
        <Start />
      ) : seconds > 0 ? (
        <Running key={current.id} exam={current} seconds={seconds} />
      ) : (
        <Marking exam={current} onMarked={() => choose({ id: current.id, isNew: true })} />
      )}
      <div ref={result}>{shown && !current && <ExamResult key={shown.id} exam={shown} />}</div>
      {past.length > 0 && !current && <PastExams exams={past} onShow={({ id }) => choose({ id })} />}
    </>
  );
}
