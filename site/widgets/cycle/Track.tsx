import type { JSX } from 'preact';
import { Icon, type PodView, useCommand } from '../kit/index.ts';
import { STEPS, type Step, stepsTaken } from './steps.ts';
import type { Words } from './strings.ts';

interface TrackProps {
  pod: PodView;
  step: Step;
  isSchedulerOn: boolean;
  words: Words;
  onStep(step: Step): void;
}

function Stop({ own, pod, step, words, onStep }: TrackProps & { own: Step }): JSX.Element {
  const isTaken = stepsTaken(pod).includes(own);
  const index = STEPS.indexOf(own);
  const isBehind = index < STEPS.indexOf(step);
  const state = isBehind ? (isTaken ? 'done' : 'skipped') : undefined;
  return (
    <button
      class="cycle-stop"
      data-state={state}
      aria-current={own === step ? 'step' : undefined}
      aria-label={state === 'skipped' ? `${words.steps[own]}: ${words.skipped}` : undefined}
      {...useCommand({ onClick: () => onStep(own), disabled: !isTaken })}
    >
      <span class="cycle-dot" aria-hidden="true">
        {state ? <Icon name={isTaken ? 'check' : 'minus'} /> : index + 1}
      </span>
      <span>{words.steps[own]}</span>
    </button>
  );
}

/** The five steps, under the name of the program that takes them. */
export function Track(props: TrackProps): JSX.Element {
  const { pod, isSchedulerOn, words } = props;
  return (
    <fieldset class="cycle-track" aria-label={words.stepsOf(pod.name)}>
      <span class="cycle-actor cycle-scheduler" data-tone={isSchedulerOn ? 'accent' : 'red'}>
        {isSchedulerOn ? words.schedulerOn : words.schedulerOff}
      </span>
      <span class="cycle-actor" data-tone="purple">
        {words.kubelet}
      </span>
      {STEPS.map((own) => (
        <Stop key={own} own={own} {...props} />
      ))}
    </fieldset>
  );
}
