import type { JSX } from 'preact';
import type { Outcome, Remedies } from '#engine/explain/types.ts';
import { describeChange, describeOutcome, inWords } from '#engine/explain/words.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { CommandBox } from '../workspace/CommandBox.tsx';
import { engine, words } from './explanation-words.ts';

/** Amber where the trial cost another pod its place, or the containers did not start. */
function toneOf({ starts, moves }: Outcome): string {
  return starts && moves.every(({ kind }) => kind === 'placed' || kind === 'replaced') ? 'green' : 'amber';
}

function Result({ outcome }: { outcome: Outcome }): JSX.Element {
  return <p class="explanation-outcome">{describeOutcome(outcome, engine).join(' ')}</p>;
}

export function Fixes({ fixes, advice, onRun }: Remedies & { onRun(command: string): void }): JSX.Element {
  if (fixes.length + advice.length === 0) return <p>{engine.noFix}</p>;
  return (
    <>
      {fixes.length > 0 && <h4>{engine.headings.fixes}</h4>}
      <ol hidden={fixes.length === 0}>
        {fixes.map((fix) => {
          const summary = describeChange(fix.change, engine);
          return (
            <li key={fix.command} class="explanation-card" data-tone={toneOf(fix)}>
              <b>{summary}</b>
              <Result outcome={fix} />
              <CommandBox script={fix.command}>
                <Button variant="primary" icon="play" label={words.tryFix(summary)} onClick={() => onRun(fix.command)}>
                  {words.try}
                </Button>
              </CommandBox>
            </li>
          );
        })}
      </ol>
      {advice.length > 0 && <h4>{engine.headings.advice}</h4>}
      {advice.map((each) => (
        <div key={each.summary} class="explanation-card" data-tone={toneOf(each)}>
          <b>{inWords(each.action, engine.actions)}</b>
          <Result outcome={each} />
        </div>
      ))}
    </>
  );
}
