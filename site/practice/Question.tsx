import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { FindDrill, PredictDrill } from '#engine/drills/types.ts';
import { Verdicts } from '../exercises/Verdicts.tsx';
import { inlineMarkdown, markdown } from '../i18n/markdown.ts';
import { Html } from '../labs/Html.tsx';
import { DRILL } from '../progress/records.ts';
import { read, write } from '../progress/store.ts';
import { reportNotLoaded } from '../recovery/events.ts';
import { Icon } from '../widgets/kit/Icon.tsx';
import type { LoadedDrill } from './load.ts';
import { Chapters, EndPicture, exerciseWords, File, StartPicture, Transcript } from './parts.tsx';
import { lang, words } from './words.ts';

const { quiz } = exerciseWords;

interface QuestionProps {
  loaded: LoadedDrill;
  drill: PredictDrill | FindDrill;
  onNext(): void;
}

/** A `predict` or `find` drill. Only the first answer to one counts, however often its link is opened. */
export function Question({ loaded, drill, onNext }: QuestionProps): JSX.Element {
  const { text, view, evidence } = loaded;
  const [picked, pick] = useState<readonly string[]>([]);
  const [mark, setMark] = useState<'unanswered' | 'right' | 'wrong'>();
  const isMarked = mark === 'right' || mark === 'wrong';
  const isAnswer = (id: string): boolean => drill.answer.includes(id);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isMarked) onNext();
    else if (picked.length === 0) setMark('unanswered');
    else {
      const isRight = picked.length === drill.answer.length && picked.every(isAnswer);
      if (!read(DRILL, drill.id)) write(DRILL, drill.id, { topic: drill.topic, level: drill.level, isRight });
      setMark(isRight ? 'right' : 'wrong');
    }
  };
  const openTerminal = (): Promise<void> =>
    import('./LookAround.tsx').then(({ lookAround }) => lookAround(loaded), reportNotLoaded);
  const labelOf = (id: string): string => inlineMarkdown(text.options[id]?.label ?? id);
  // The task is a screen or two above the options by now.
  const prompt = drill.kind === 'predict' ? inlineMarkdown(text.lead) : words.drill.suspects;
  const promptId = useId();
  const ids = drill.options.map(({ id }): string => id);
  const mistaken = ids.filter((id) => isAnswer(id) !== picked.includes(id) && text.options[id]?.feedback);
  return (
    <>
      <form class="drill-form" onSubmit={submit}>
        <div class="quiz-question">
          <Html html={markdown(text.task)} />
        </div>
        <StartPicture view={view} />
        <Transcript exchanges={drill.given} />
        {drill.kind === 'predict' && (
          <>
            {drill.show.map((name) => (
              <File key={name} name={name} text={drill.start.files[name] ?? ''} />
            ))}
            <p class="quiz-label">{quiz.thenRun}</p>
            <Transcript exchanges={drill.run.split('\n').map((command) => ({ command }))} />
          </>
        )}
        {drill.kind === 'find' && (
          <button type="button" class="quiz-button" onClick={openTerminal}>
            {words.drill.lookAround}
          </button>
        )}
        <p class="drill-prompt" id={promptId}>
          <Html as="span" html={prompt} />
        </p>
        <fieldset
          class="quiz-choices"
          data-kind={drill.kind === 'predict' ? 'nodes' : 'choose'}
          aria-labelledby={promptId}
        >
          {ids.map((id) => (
            <label key={id} data-mark={isMarked ? (isAnswer(id) ? 'right' : 'wrong') : undefined}>
              <input
                type="checkbox"
                value={id}
                checked={picked.includes(id)}
                aria-disabled={isMarked}
                onClick={(event) => isMarked && event.preventDefault()}
                onChange={({ currentTarget }) =>
                  pick(currentTarget.checked ? [...picked, id] : picked.filter((each) => each !== id))
                }
              />
              <Html as="span" html={labelOf(id)} />
              {isMarked && isAnswer(id) && <Icon name="check" />}
            </label>
          ))}
        </fieldset>
        <div class="quiz-footer">
          <button type="submit" class="quiz-button" data-primary>
            {isMarked ? words.drill.next : quiz.check}
          </button>
          {!isMarked && (
            <button type="button" class="quiz-button" onClick={onNext}>
              {words.drill.skip}
            </button>
          )}
        </div>
      </form>
      <div class="drill-feedback" role="status">
        {mark === 'unanswered' && <p data-feedback>{quiz.unanswered}</p>}
        {isMarked && (
          <div data-feedback data-tone={mark}>
            <strong>{quiz[mark]}</strong>
            {mark === 'wrong' && drill.kind === 'predict' && (
              <Html html={words.drill.rightAnswer(new Intl.ListFormat(lang).format(drill.answer.map(labelOf)))} />
            )}
            {mistaken.map((id) => (
              <p key={id} class="drill-mistake">
                <Html as="span" html={labelOf(id)} />{' '}
                <b>
                  <Html as="span" html={inlineMarkdown(text.options[id]?.feedback ?? '')} />
                </b>
              </p>
            ))}
            <Html html={markdown(text.done)} />
          </div>
        )}
      </div>
      {isMarked && evidence && (
        <div class="quiz-evidence">
          <p class="quiz-label">{quiz.whatHappened}</p>
          {evidence.view && <EndPicture view={evidence.view} before={view} />}
          {evidence.traces.map((trace) => (
            <Verdicts key={trace.pod} trace={trace} lang={lang} />
          ))}
          <Transcript exchanges={evidence.exchanges} />
          <Chapters drill={drill} />
        </div>
      )}
    </>
  );
}
