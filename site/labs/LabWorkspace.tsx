import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { type Grade, isSolved } from '#engine/exercise/lab/result.ts';
import { translate } from '../i18n/index.ts';
import { Chip } from '../widgets/kit/chips.tsx';
import { Button } from '../widgets/kit/controls.tsx';
import { Icon } from '../widgets/kit/Icon.tsx';
import type { Look } from '../widgets/kit/PodTile.tsx';
import { BenchView } from '../workspace/BenchView.tsx';
import { coverPage } from '../workspace/overlay.ts';
import { type Front, Workspace } from '../workspace/Workspace.tsx';
import { Checklist, checksOf } from './Checklist.tsx';
import { Help } from './Help.tsx';
import { Html } from './Html.tsx';
import styles from './lab-workspace.css?inline';
import { PlayerBar } from './PlayerBar.tsx';
import { Sitting } from './sitting.ts';
import type { LabSpec } from './spec.ts';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang);

/** Marks the node that a lucky pod could as well have gone to. */
function luckLook({ failures }: Grade, node: string): Look | undefined {
  const problems = Object.values(failures).flatMap(({ problem, isFuture }) => (isFuture ? [] : [problem]));
  const luck = problems.find((problem) => problem.reason === 'luck' && problem.other === node);
  if (luck?.reason !== 'luck') return undefined;
  const extra = (
    <Chip tone="red" icon="alert">
      {words.couldGoHere(luck.pod)}
    </Chip>
  );
  return { tone: 'red', extra };
}

function LabWorkspace({ sitting, onClose }: { sitting: Sitting; onClose(): void }): JSX.Element {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const [front, setFront] = useState<Front>(sitting.player ? 'bench' : 'side');
  const done = useRef<HTMLElement>(null);
  const { spec, bench, player } = sitting;
  const { grade } = bench;
  const goals = checksOf(spec, false);
  const passed = goals.filter((id) => !grade.failures[id]).length;
  const breaksRule = checksOf(spec, true).some((id) => grade.failures[id]);
  const solved = isSolved(grade);
  const isWatched = player !== undefined;
  const explains = sitting.hasActed && !isWatched;
  useLayoutEffect(() => {
    sitting.onChange = () => redraw(undefined);
    document.querySelector<HTMLElement>('.workspace h2')?.focus();
  }, [sitting]);
  useEffect(() => {
    if (!isWatched) bench.screen.focus();
  }, [bench, isWatched]);
  useEffect(() => done.current?.scrollIntoView({ block: 'nearest' }), [solved]);

  const side = (
    <>
      <style>{styles}</style>
      <section>
        <h3>{words.task}</h3>
        <Html html={spec.task} />
      </section>
      <Checklist spec={spec} grade={grade} explains={explains} />
      <Checklist spec={spec} grade={grade} explains={explains} rules />
      {solved && (
        <section class="lab-done" ref={done}>
          <strong>
            <Icon name="check" /> {words.solved}
          </strong>
          <Html html={spec.done} />
          <Button icon="arrow" onClick={onClose}>
            {spec.back ?? words.back}
          </Button>
        </section>
      )}
      <Help
        sitting={sitting}
        onWatch={() => {
          sitting.watchSolution();
          setFront('bench');
        }}
      />
    </>
  );
  const score = solved ? words.solved : breaksRule ? words.ruleBroken : words.score(passed, goals.length);
  const tools = (
    <>
      <p class="lab-score" role="status" data-tone={solved ? 'green' : breaksRule ? 'red' : 'neutral'}>
        {sitting.isRestoring && sitting.hasActed ? words.restoring : score}
      </p>
      <Button variant="quiet" icon="cross" label={words.close} onClick={onClose} />
    </>
  );
  const notice = sitting.isNotRestored && (
    <p role="alert" class="kit-error">
      {words.notRestored}
    </p>
  );
  const tabs = { ...words.tabs, side: words.tabs.side(passed, goals.length) };
  return (
    <Workspace title={spec.title} tools={tools} side={side} tabs={tabs} front={front} onFront={setFront}>
      <BenchView
        bench={bench}
        isWatched={isWatched}
        nodeLook={({ name }) => luckLook(grade, name)}
        bar={player ? <PlayerBar sitting={sitting} player={player} /> : notice}
      />
    </Workspace>
  );
}

/** Opens a lab over the page, and gives the function that closes it. `onClose` is the reader asking for that. */
export function openLab(spec: LabSpec, onClose: () => void): () => void {
  return openSitting(new Sitting(spec), onClose);
}

/** Like `openLab`, for a caller that wants to look at the sitting. */
export function openSitting(sitting: Sitting, onClose: () => void): () => void {
  const uncover = coverPage(<LabWorkspace sitting={sitting} onClose={onClose} />);
  return () => {
    uncover();
    sitting.close();
  };
}
