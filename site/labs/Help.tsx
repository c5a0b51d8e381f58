import type { JSX } from 'preact';
import { translate } from '../i18n/index.ts';
import { type Attempt, forgetAttempt } from '../progress/labs.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { Html } from './Html.tsx';
import type { Sitting } from './sitting.ts';
import { strings } from './strings.ts';

const { lang } = document.documentElement;
const words = translate(strings, lang);

function summaryOf({ savedAt, work }: Attempt): string {
  const when = new Date(savedAt).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
  return words.attempts.summary(when, work.actions.filter((action) => action.do === 'run').length);
}

function OtherAttempts({ sitting }: { sitting: Sitting }): JSX.Element | null {
  const attempts = sitting.otherAttempts();
  const forget = ({ id }: Attempt): void => {
    if (confirm(words.attempts.confirm)) forgetAttempt(sitting.spec.id, id);
    sitting.onChange();
  };
  if (attempts.length === 0) return null;
  return (
    <section>
      <h3>{words.attempts.name}</h3>
      <ul class="lab-attempts">
        {attempts.map((attempt) => (
          <li key={attempt.id}>
            <Button variant="quiet" icon="terminal" onClick={() => sitting.open(attempt)}>
              {summaryOf(attempt)}
            </Button>
            <Button
              variant="quiet"
              icon="cross"
              label={words.attempts.forget(summaryOf(attempt))}
              onClick={() => forget(attempt)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Hints, the solution, and ways to begin again. */
export function Help({ sitting, onWatch }: { sitting: Sitting; onWatch(): void }): JSX.Element {
  const { hints } = sitting.spec;
  const shown = Math.min(sitting.hints, hints.length);
  return (
    <>
      <section>
        <h3>{words.help}</h3>
        <ol class="lab-hints" aria-live="polite">
          {hints.slice(0, shown).map((hint) => (
            <li key={hint}>
              <Html html={hint} />
            </li>
          ))}
        </ol>
        <div class="kit-row">
          <Button disabled={shown === hints.length} onClick={() => sitting.showHint()}>
            {words.hint(Math.min(shown + 1, hints.length), hints.length)}
          </Button>
          <Button icon="play" disabled={sitting.player !== undefined} onClick={onWatch}>
            {words.watch}
          </Button>
          <Button variant="quiet" icon="reset" onClick={() => sitting.open()}>
            {words.startOver}
          </Button>
        </div>
      </section>
      <OtherAttempts sitting={sitting} />
    </>
  );
}
