import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lane } from '#engine/race/index.ts';
import type { Loss, Resource } from '#engine/race/lane.ts';
import type { WorkloadName } from '#engine/race/workloads.ts';
import { siteStrings } from '../../i18n/index.ts';
import { Button, Segmented, translate } from '../kit/index.ts';
import { MARKS, Plot, Swatch } from './Plot.tsx';
import { Results } from './Results.tsx';
import { strings, type Words } from './strings.ts';
import { ENTRIES, type Heat, type Texts, useRace } from './use-race.ts';

const optionsOf = <T extends string>(labels: Record<T, string>) =>
  (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));

/** A race is four clusters, and is over. What the reader can take along is the challenger, on the chapter's workers. */
async function openChallenger(code: string, lang: string): Promise<void> {
  const { goToPlayground } = await import('../../playground/share/open-in-playground.ts');
  const deploy = { do: 'control', commands: [{ args: 'deploy-scheduler -', stdin: code }], wait: 0, at: 0 } as const;
  await goToPlayground({ start: { scenario: 'write-a-scheduler/workers' }, actions: [deploy], elapsed: 0 }, lang);
}

function Legend({ lanes, words }: { lanes: readonly Lane[]; words: Words }): JSX.Element {
  const kinds = new Set<Loss['kind']>(lanes.flatMap(({ losses }) => losses.map(({ kind }) => kind)));
  return (
    <p class="race-legend">
      {lanes[0]?.traces.map(({ node }, index) => (
        <span key={node}>
          <Swatch index={index} />
          {node}
        </span>
      ))}
      {[...kinds].map((kind) => (
        <span key={kind}>
          <svg viewBox="-6 -6 12 12" width="13" height="13" aria-hidden="true">
            <path class="race-mark" data-kind={kind} d={MARKS[kind]} />
          </svg>
          {words.losses[kind]}
        </span>
      ))}
    </p>
  );
}

/** It has four clusters and none of them is live, so it has the kit's card without its clock, undo and terminal. */
export function Race({ opening, texts, lang }: { opening: Heat; texts: Texts; lang: string }): JSX.Element {
  const words = translate(strings, lang);
  const { heat, choice, isRunning, isStale, error, run } = useRace(opening, texts);
  const [resource, setResource] = useState<Resource>('memory');
  const [linkError, setLinkError] = useState<Error>();
  const { lanes } = heat.result;
  const nameOf = ({ id }: Lane): string => words.names[id === 'code' ? heat.entry : id];
  const outcomes = lanes
    .slice(0, 2)
    .map((lane) => words.outcome(nameOf(lane), Math.max(...lane.traces.map(({ pods }) => pods)), lane.measures));
  const fault = lanes[0]?.fault;
  const problem = error ? words.failed(error) : fault && !isRunning && words.fault(words.names[heat.entry], fault);
  return (
    <section class="kit-frame race not-content" aria-label={words.title} data-pagefind-ignore>
      <header>
        <p class="kit-title">{words.title}</p>
        <div class="kit-tools">
          <Button variant="quiet" icon="step" onClick={() => run({ seed: choice.seed + 1 })}>
            {words.reseed}
          </Button>
          <Button
            variant="quiet"
            icon="expand"
            label={siteStrings(lang).frame.playground}
            onClick={() => openChallenger(heat.code, lang).catch(setLinkError)}
          />
        </div>
      </header>
      {linkError && (
        <p class="kit-error" role="alert">
          {linkError.message}
        </p>
      )}
      <div class="kit-controls">
        <Segmented<WorkloadName>
          label={words.workload}
          value={choice.workload}
          options={optionsOf(words.workloads)}
          onChange={(workload) => run({ workload })}
        />
        <Segmented
          label={words.entry}
          value={choice.entry}
          options={ENTRIES.map((value) => ({ value, label: words.names[value] }))}
          onChange={(entry) => run({ entry })}
        />
        <Segmented<Resource>
          label={words.resource}
          value={resource}
          options={optionsOf(words.resources)}
          onChange={setResource}
        />
        {choice.entry === 'mine' && (
          <Button variant={isStale ? 'primary' : undefined} icon="play" onClick={() => run()}>
            {isStale ? words.again : words.rerun}
          </Button>
        )}
      </div>
      {problem && (
        <p role="alert" class="kit-error">
          {problem}
        </p>
      )}
      <div class="kit-stage" aria-busy={isRunning}>
        <p class="race-story">
          {words.stories[heat.workload]} <span class="kit-note">{words.axes(words.resources[resource])}</span>
        </p>
        <Legend lanes={lanes} words={words} />
        <div class="race-plots">
          {lanes.map((lane) => (
            <Plot
              key={lane.id}
              name={nameOf(lane)}
              lane={lane}
              result={heat.result}
              resource={resource}
              words={words}
            />
          ))}
        </div>
        <Results lanes={lanes} nameOf={nameOf} resource={resource} words={words} />
      </div>
      <div role="status" class="kit-status">
        {isRunning ? words.running : [words.heading(words.workloads[heat.workload], heat.seed), ...outcomes].join(' ')}
      </div>
      <details class="race-code">
        <summary>{words.code(words.names[heat.entry])}</summary>
        <pre>{heat.code}</pre>
      </details>
    </section>
  );
}
