import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { markdown } from '../i18n/markdown.ts';
import { Html } from '../labs/Html.tsx';
import { Button } from '../widgets/kit/controls.tsx';
import { BenchView } from '../workspace/BenchView.tsx';
import { Bench } from '../workspace/bench.ts';
import { coverPage } from '../workspace/overlay.ts';
import { type Front, Workspace } from '../workspace/Workspace.tsx';
import type { LoadedDrill } from './load.ts';
import { LivePlainPicture } from './PlainPicture.tsx';
import styles from './task-panel.css?inline';
import { words } from './words.ts';

interface LookAroundProps {
  loaded: LoadedDrill;
  bench: Bench;
  onClose(): void;
}

function LookAround({ loaded: { text }, bench, onClose }: LookAroundProps): JSX.Element {
  const [front, setFront] = useState<Front>('bench');
  useEffect(() => {
    document.querySelector<HTMLElement>('.workspace h2')?.focus();
    bench.screen.focus();
  }, [bench]);
  const causes = Object.values(text.options).map(({ label }) => `- ${label}`);
  const side = (
    <section class="exam-task">
      <style>{styles}</style>
      <Html html={markdown(text.task)} />
      <h3 class="drill-suspects">{words.drill.suspects}</h3>
      <Html html={markdown(causes.join('\n'))} />
    </section>
  );
  const tools = <Button onClick={onClose}>{words.drill.back}</Button>;
  return (
    <Workspace title={text.title} tools={tools} side={side} tabs={words.exam.tabs} front={front} onFront={setFront}>
      <BenchView bench={bench} picture={<LivePlainPicture />} />
    </Workspace>
  );
}

/** Opens a `find` drill's cluster over the page. Nothing done there is saved, or changes the answer. */
export function lookAround(loaded: LoadedDrill): void {
  const bench = new Bench({ drill: loaded.drill.id });
  const close = (): void => {
    uncover();
    bench.close();
  };
  const uncover = coverPage(<LookAround loaded={loaded} bench={bench} onClose={close} />);
  // Nothing to replay, but it has the worker send the first picture.
  bench.replay([], 0);
}
