import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Frame, Group, type Opening, Segmented, translate, useCluster } from '../kit/index.ts';
import { Board, podName } from './Board.tsx';
import { type Choice, CONFIGS, type ConfigName, FIRST_CHOICE, SIDES, type Side } from './choices.ts';
import type { Comparison } from './inspect.ts';
import { differs, summarise } from './reading.ts';
import { strings } from './strings.ts';

/** A file, with the lines that the other side's lacks marked. */
function File({ text, other, label }: { text: string; other: string; label: string }): JSX.Element {
  const shared = other.split('\n');
  return (
    <figure class="profiles-file" aria-label={label}>
      <figcaption class="kit-caption">{label}</figcaption>
      <pre>
        {text
          .trimEnd()
          .split('\n')
          .map((line) => (shared.includes(line) ? `${line}\n` : <mark key={line}>{`${line}\n`}</mark>))}
      </pre>
    </figure>
  );
}

export function Profiles({ opening }: { opening: Opening<Comparison> }): JSX.Element {
  const cluster = useCluster<Comparison, Choice>(opening);
  const words = translate(strings, cluster.lang);
  // The controls answer at once. The boards and files follow when the engine has played the choice.
  const [choice, setChoice] = useState(FIRST_CHOICE);
  const [at, show] = useState(0);
  const { steps, configs } = cluster.data;
  const [first, last] = [steps.findIndex(differs), steps.length - 1];

  function choose(change: Partial<Choice>): void {
    setChoice({ ...choice, ...change });
    cluster.setInput({ ...choice, ...change });
  }
  function chooseConfig(side: Side, name: ConfigName): void {
    choose({ configs: side === 0 ? [name, choice.configs[1]] : [choice.configs[0], name] });
  }
  function reset(): void {
    choose(FIRST_CHOICE);
    show(0);
  }

  const controls = (
    <>
      <Segmented
        label={words.workload}
        value={choice.workload}
        options={(['separate', 'replicas'] as const).map((value) => ({ value, label: words.workloads[value] }))}
        onChange={(workload) => choose({ workload })}
      />
      <Group label={words.pods}>
        <Button variant="primary" icon="step" disabled={at === last} onClick={() => show(at + 1)}>
          {words.next}
        </Button>
        <Button disabled={first < 0} onClick={() => show(first)}>
          {words.firstDifference}
        </Button>
        <Button onClick={() => show(last)}>{words.end}</Button>
      </Group>
    </>
  );

  return (
    <Frame
      cluster={cluster}
      class="profiles"
      title={words.title}
      controls={controls}
      status={summarise(steps, at, words.status)}
      onReset={reset}
    >
      <div class="profiles-steps">
        {steps.map((step, index) => (
          <button
            key={index}
            type="button"
            data-tone={differs(step) ? 'amber' : 'neutral'}
            aria-pressed={index === at}
            aria-label={words.step(podName(steps, index, words), differs(step))}
            onClick={() => show(index)}
          >
            {podName(steps, index, words)}
            <span>{differs(step) ? '≠' : '='}</span>
          </button>
        ))}
      </div>
      <div class="profiles-sides">
        {SIDES.map((side) => (
          <div key={side} class="kit-panel" data-side={side}>
            <select
              aria-label={words.profile[side]}
              value={choice.configs[side]}
              onChange={({ currentTarget }) => chooseConfig(side, currentTarget.value as ConfigName)}
            >
              {Object.entries(words.configs).map(([name, label]) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
            </select>
            <Board nodes={cluster.view.nodes} steps={steps} at={at} side={side} words={words} />
          </div>
        ))}
      </div>
      <div class="profiles-files">
        <File label={words.file[0]} text={CONFIGS[configs[0]]} other={CONFIGS[configs[1]]} />
        <File label={words.file[1]} text={CONFIGS[configs[1]]} other={CONFIGS[configs[0]]} />
      </div>
    </Frame>
  );
}
