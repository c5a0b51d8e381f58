import type { JSX } from 'preact';
import { describeFailure } from '#engine/exercise/lab/problems.ts';
import type { Grade } from '#engine/exercise/lab/result.ts';
import { translate } from '../i18n/index.ts';
import { Icon } from '../widgets/kit/Icon.tsx';
import { Html } from './Html.tsx';
import type { LabSpec } from './spec.ts';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang);

export function checksOf({ rubric }: LabSpec, rule: boolean): string[] {
  return Object.keys(rubric.checks).filter((id) => rubric.checks[id]?.rule === rule);
}

function Finding({ text, isFolded }: { text: string; isFolded: boolean }): JSX.Element {
  if (!isFolded) return <p class="lab-failure">{text}</p>;
  return (
    <details class="lab-failure">
      <summary>{words.whyNot}</summary>
      {text}
    </details>
  );
}

interface ChecklistProps {
  spec: LabSpec;
  grade: Grade;
  /** Lists the rules, and not the goals. */
  rules?: boolean;
  /** Says what each failed check expected and found. */
  explains: boolean;
}

export function Checklist({ spec, grade, rules = false, explains }: ChecklistProps): JSX.Element | null {
  const ids = checksOf(spec, rules);
  const [passes, fails] = rules ? [words.kept, words.broken] : [words.passes, words.fails];
  if (ids.length === 0) return null;
  return (
    <section>
      <h3>{rules ? words.rules : words.checklist}</h3>
      <ul class="lab-checks">
        {ids.map((id) => {
          const failure = grade.failures[id];
          const isAlarming = rules || failure?.problem.reason === 'luck' || failure?.problem.reason === 'bypassed';
          const state = !failure ? (rules ? 'kept' : 'passed') : isAlarming ? 'broken' : 'open';
          return (
            <li key={id} data-check={id} data-state={state}>
              <span class="lab-tick">{state !== 'open' && <Icon name={failure ? 'cross' : 'check'} />}</span>
              <div>
                <span class="sr-only">{failure ? fails : passes} </span>
                <Html as="span" html={spec.checks[id] ?? ''} />
                {failure && explains && (
                  <Finding text={describeFailure(failure, words.failures)} isFolded={!isAlarming && !spec.isGuided} />
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
