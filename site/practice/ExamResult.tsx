import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MINUTE } from '#engine/api/time.ts';
import { isFullScore, shareOf } from './exam.ts';
import { Failed } from './Failed.tsx';
import type { Exam } from './history.ts';
import { useLoaded } from './hooks.ts';
import { chapterOf, dateOf, percent, words } from './words.ts';

interface TaskProps {
  exam: Exam;
  index: number;
}

function LoadedReview({ exam, index }: TaskProps): JSX.Element {
  const drill = exam.tasks[index]?.drill ?? '';
  const { value, hasFailed, retry } = useLoaded(drill, async () =>
    (await import('./TaskReview.tsx')).reviewTask(exam, index),
  );
  if (hasFailed) return <Failed message={words.exam.notOpened} drills={[drill]} onRetry={retry} />;
  return value ?? <p class="practice-note">{words.result.checking}</p>;
}

function TopicRow({ exam, index }: TaskProps): JSX.Element {
  const [wasOpened, setOpened] = useState(false);
  const share = shareOf(exam.scores?.slice(index, index + 1) ?? []);
  return (
    <details onToggle={() => setOpened(true)}>
      <summary>
        <span>{chapterOf(exam.tasks[index]?.topic ?? '').title}</span>
        <span class="exam-bar" data-full={share === 1 || undefined}>
          <span style={{ width: `${share * 100}%` }} />
        </span>
        <span>{percent(share)}</span>
      </summary>
      <div class="exam-review">{wasOpened && <LoadedReview exam={exam} index={index} />}</div>
    </details>
  );
}

/** A marked exam: the score, each topic with its task to open, and what to reread. */
export function ExamResult({ exam }: { exam: Exam }): JSX.Element {
  const { tasks, scores = [], startedAt, endsAt } = exam;
  const share = shareOf(scores);
  const toReread = tasks.filter((_, index) => scores[index] && !isFullScore(scores[index]));
  return (
    <section class="exam-card exam-result">
      <div class="exam-head">
        <svg class="exam-ring" viewBox="0 0 36 36" role="img" aria-label={percent(share)}>
          <circle cx="18" cy="18" r="16" />
          <circle cx="18" cy="18" r="16" pathLength={1} stroke-dasharray={`${share} 1`} transform="rotate(-90 18 18)" />
          <text x="18" y="21">
            {percent(share)}
          </text>
        </svg>
        <div>
          <h3 tabIndex={-1}>{words.result.solved(scores.filter(isFullScore).length, tasks.length)}</h3>
          <p class="practice-note">{words.result.when(dateOf(startedAt), Math.ceil((endsAt - startedAt) / MINUTE))}</p>
        </div>
      </div>
      <div>
        <p class="quiz-label">{words.result.byTopic}</p>
        <ol class="exam-topics">
          {tasks.map(({ drill }, index) => (
            <li key={drill}>
              <TopicRow exam={exam} index={index} />
            </li>
          ))}
        </ol>
        <p class="practice-note">{words.result.marking}</p>
      </div>
      <div>
        <p class="quiz-label">{words.result.reread}</p>
        <ul class="practice-chapters">
          {toReread.map(({ topic }) => (
            <li key={topic}>
              <a href={chapterOf(topic).href}>{chapterOf(topic).title}</a>
            </li>
          ))}
          {toReread.length === 0 && <li>{words.result.nothingToReread}</li>}
        </ul>
      </div>
    </section>
  );
}
