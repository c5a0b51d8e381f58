// What a drill shows of its cluster.
import { Fragment, type JSX } from 'preact';
import type { Drill } from '#engine/drills/types.ts';
import { strings as exerciseStrings } from '../exercises/strings.ts';
import { translate } from '../i18n/index.ts';
import type { ClusterView } from '../worker/view.ts';
import { BenchPicture } from '../workspace/BenchView.tsx';
import { chapterOf, lang, words } from './words.ts';

export const exerciseWords = translate(exerciseStrings, lang);

/** Pods that were not in `before` stand out. */
export function DrillPicture({ view, before }: { view: ClusterView; before?: ClusterView }): JSX.Element {
  const isNew = (uid: string): boolean => before?.pods.every((pod) => pod.uid !== uid) ?? false;
  return (
    <div class="drill-picture">
      <BenchPicture
        view={view}
        podLook={({ uid }) => (isNew(uid) ? { tone: 'purple', emphasis: 'highlight' } : undefined)}
      />
    </div>
  );
}

function Output({ text }: { text: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it.
    <pre class="transcript-output" tabIndex={0}>
      <samp>{text.trimEnd()}</samp>
    </pre>
  );
}

export function File({ name, text }: { name: string; text: string }): JSX.Element {
  return (
    <div class="transcript">
      <p class="drill-file">{name}</p>
      <Output text={text} />
    </div>
  );
}

interface TranscriptProps {
  exchanges: readonly { readonly command: string; readonly output?: string }[];
}

export function Transcript({ exchanges }: TranscriptProps): JSX.Element | null {
  if (exchanges.length === 0) return null;
  return (
    <div class="transcript">
      {exchanges.map(({ command, output }, index) => (
        <Fragment key={index}>
          <div class="transcript-command">
            <pre>
              <code>{command}</code>
            </pre>
          </div>
          {output?.trim() && <Output text={output} />}
        </Fragment>
      ))}
    </div>
  );
}

export function Chapters({ drill }: { drill: Drill }): JSX.Element {
  return (
    <ul class="exam-reread">
      {drill.chapters.map(chapterOf).map(({ title, href }) => (
        <li key={title}>
          <a href={href}>{words.drill.reread(title)}</a>
        </li>
      ))}
    </ul>
  );
}
