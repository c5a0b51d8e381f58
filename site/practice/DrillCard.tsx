import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { parseDrillId } from '#engine/drills/id.ts';
import type { Body } from './body.tsx';
import { useLoaded } from './hooks.ts';
import { chapterOf, words } from './words.ts';

export const DRILL_LINK = '#drill=';

interface DrillCardProps {
  /** Absent until the reader starts. It may come from a link, and be anything. */
  id?: string;
  onNext(): void;
}

/** One drill after another. The last one stays, dimmed, while the next is made, so that the page does not jump twice. */
export function DrillCard({ id, onNext }: DrillCardProps): JSX.Element {
  const request = id === undefined ? undefined : parseDrillId(id);
  const { value, hasFailed, retry } = useLoaded(id ?? '', async () =>
    id && request ? (await import('./body.tsx')).loadBody(id) : undefined,
  );
  const isLoading = request !== undefined && !value && !hasFailed;
  const shown = useRef<Body>();
  if (!isLoading) shown.current = value;
  const heading = useRef<HTMLHeadingElement>(null);
  const wantsFocus = useRef(false);
  const next = (): void => {
    if (isLoading) return;
    wantsFocus.current = true;
    onNext();
  };
  useEffect(() => {
    if (!value || !wantsFocus.current) return;
    wantsFocus.current = false;
    heading.current?.focus();
  }, [value]);
  const problem = hasFailed ? words.drill.notLoaded : id !== undefined && !request && words.drill.badLink;
  return (
    <div class="quiz drill" aria-busy={isLoading} data-drill={value && id}>
      <header>
        <h3 class="quiz-label" tabIndex={-1} ref={heading}>
          {request
            ? words.drill.heading(words.drill.kinds[request.kind], chapterOf(request.topic).title, request.level)
            : words.drill.name}
        </h3>
        {request && <a href={`../practice/${DRILL_LINK}${id}`}>{words.drill.link}</a>}
      </header>
      {shown.current ? (
        <div class="drill-body" inert={isLoading}>
          {shown.current(next)}
        </div>
      ) : (
        <>
          {problem ? (
            <p class="practice-error" role="alert">
              {problem}
            </p>
          ) : (
            <p>{isLoading ? words.drill.loading : words.drill.invitation}</p>
          )}
          <div class="quiz-footer">
            <button type="button" class="quiz-button" data-primary aria-disabled={isLoading} onClick={next}>
              {words.drill.start}
            </button>
            {hasFailed && (
              <button type="button" class="quiz-button" onClick={retry}>
                {words.exam.retry}
              </button>
            )}
          </div>
        </>
      )}
    </div>
  );
}
