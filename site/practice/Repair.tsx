import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { markdown } from '../i18n/markdown.ts';
import { Html } from '../labs/Html.tsx';
import type { LabSpec } from '../labs/spec.ts';
import { attemptsOf, isFinished } from '../progress/labs.ts';
import { DRILL } from '../progress/records.ts';
import { read, write } from '../progress/store.ts';
import { useProgress } from './hooks.ts';
import type { LoadedDrill } from './load.ts';
import { Chapters, StartPicture } from './parts.tsx';
import { words } from './words.ts';

interface RepairProps {
  loaded: LoadedDrill;
  spec: LabSpec;
  onNext(): void;
}

/** A `fix` drill. It is right if it is solved without the solution, and wrong if that is watched or the reader gives up. */
export function Repair({ loaded: { drill, view, text }, spec, onNext }: RepairProps): JSX.Element {
  useProgress();
  const [state, setState] = useState<'closed' | 'open' | 'failed'>('closed');
  const isSolved = isFinished(spec.id);
  const isBegun = attemptsOf(spec.id).length > 0;
  const record = read(DRILL, drill.id);
  const judge = (isRight: boolean): void => {
    if (!read(DRILL, drill.id)) write(DRILL, drill.id, { topic: drill.topic, level: drill.level, isRight });
  };
  useEffect(() => {
    if (isSolved) judge(true);
  }, [isSolved]);
  useEffect(() => {
    if (state !== 'open') return;
    const opening = Promise.all([import('../labs/LabWorkspace.tsx'), import('../labs/sitting.ts')]).then(
      ([{ openSitting }, labs]) => {
        const sitting = new labs.Sitting({ ...spec, back: words.drill.back });
        sitting.onWatch = () => judge(false);
        return openSitting(sitting, () => setState('closed'));
      },
      () => setState('failed'),
    );
    return () => void opening.then((close) => close?.());
  }, [state]);
  const next = (): void => {
    if (isBegun) judge(false);
    onNext();
  };
  const isOver = isSolved || record !== undefined;
  return (
    <>
      <div class="quiz-question">
        <Html html={markdown(text.task)} />
      </div>
      <StartPicture view={view} />
      <div class="quiz-footer">
        <button
          type="button"
          class="quiz-button"
          data-primary={!isSolved || undefined}
          onClick={() => setState('open')}
        >
          {isBegun ? words.drill.resume : words.drill.open}
        </button>
        <button type="button" class="quiz-button" data-primary={isSolved || undefined} onClick={next}>
          {isOver ? words.drill.next : words.drill.skip}
        </button>
      </div>
      <div class="drill-feedback" role="status">
        {state === 'failed' && <p data-feedback>{words.drill.notLoaded}</p>}
        {isSolved && (
          <div data-feedback data-tone="right">
            <strong>{words.drill.solved}</strong>
            <Html html={spec.done} />
          </div>
        )}
      </div>
      {isOver && <Chapters drill={drill} />}
    </>
  );
}
