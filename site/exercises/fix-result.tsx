import { render } from 'preact';
import type { FixTask } from '#engine/exercise/fix.ts';
import { translate } from '../i18n/index.ts';
import { gradeFixInWorker } from '../worker/client.ts';
import { formatCommand } from '../worker/command.ts';
import { strings } from './strings.ts';
import { summaryOf } from './summary.ts';
import { Verdicts } from './Verdicts.tsx';

/** Applies the reader's manifest on the engine, shows what came of it, and says whether it met the goal. */
export async function showFixResult(
  panel: HTMLElement,
  scenario: string,
  task: FixTask,
  text: string,
): Promise<boolean> {
  const { isRight, shortcut, output, outcomes, traces } = await gradeFixInWorker(scenario, task, text);
  const { lang } = document.documentElement;
  const words = translate(strings, lang).quiz;
  const request = {
    scenario,
    title: words.title,
    run: formatCommand({ args: 'kubectl apply -f -', stdin: text }),
  };
  const result = (
    <>
      <p class="quiz-label">{words.whatHappened}</p>
      <div class="transcript">
        <pre class="transcript-output">{output.trimEnd()}</pre>
      </div>
      <p>
        {summaryOf(task.ask, outcomes, lang)} {!isRight && words.wanted(task.goal.join(', '))}
      </p>
      {traces.map((trace) => (
        <Verdicts key={trace.pod} trace={trace} lang={lang} />
      ))}
      <div class="quiz-footer">
        <button type="button" class="quiz-button" data-terminal={JSON.stringify(request)}>
          {words.open}
        </button>
      </div>
    </>
  );
  render(shortcut ? <p>{words.shortcuts[shortcut]}</p> : result, panel);
  return isRight;
}
