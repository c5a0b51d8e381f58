import type { Trial } from '#site/build/quiz-trials.ts';

const ANSWER = '--- answer ---\n';
const EARLIER_PODS = '--- earlier pods: ';
/** As long as the engine waits. */
const LONGEST_WAIT_SECONDS = 3600;

/** Notes which pods there are just before the last command, if that is one that makes an object. */
function withEarlierPods(run: string): string {
  const note = `echo "${EARLIER_PODS}$(kubectl get pods -A -o jsonpath='{.items[*].metadata.uid}')"\n`;
  return run.trimEnd().replace(/(?<=^|[^\\|&]\n)(?=kubectl (apply|create|run) [^\n;|&]*$)/, () => note);
}

/** A question about places has no commands: it is put to the API server when the script has ended. */
function question({ ask }: Trial): string {
  if ('output' in ask) return ask.output;
  if ('possibleOutputs' in ask) return ask.possibleOutputs;
  if (!('secondsUntil' in ask)) return '';
  return `SECONDS=0
until { ${ask.secondsUntil}
} > /dev/null 2>&1 || ((SECONDS > ${LONGEST_WAIT_SECONDS})); do sleep 2; done
echo $SECONDS`;
}

/** The trial as one bash script, which stops at the first command that fails and should not. */
export function scriptOf(trial: Trial): string {
  return `set -e
(:
${trial.setup}
)
${trial.given}
${trial.mayFail ? 'set +e' : ''}
${'possibleNodes' in trial.ask ? withEarlierPods(trial.run) : trial.run}
set +e
sleep ${trial.wait}
printf %s '${ANSWER}'
${question(trial)}
`;
}

export interface ScriptReport {
  /** What the question printed. */
  readonly answer: string;
  /** By uid. */
  readonly earlierPods?: readonly string[];
}

export function readReport(output: string): ScriptReport {
  const [before = '', answer] = output.split(ANSWER);
  if (answer === undefined) throw new Error(`a command failed before the question was asked:\n${output}`);
  const earlier = before.split(EARLIER_PODS)[1]?.split('\n')[0];
  return { answer: answer.trim(), earlierPods: earlier?.split(' ').filter(Boolean) };
}
