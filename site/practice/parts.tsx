// What a drill shows of its cluster.
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import type { Drill } from '#engine/drills/types.ts';
import { strings as exerciseStrings } from '../exercises/strings.ts';
import { translate } from '../i18n/index.ts';
import type { ClusterView } from '../worker/view.ts';
import { BenchPicture } from '../workspace/BenchView.tsx';
import { PlainPicture } from './PlainPicture.tsx';
import { COLOURS, commandTokens, type Token, yamlTokens } from './tokens.ts';
import { chapterOf, lang, words } from './words.ts';

export const exerciseWords = translate(exerciseStrings, lang);

function PictureFrame({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="drill-picture">{children}</div>;
}

/** The cluster that a drill asks about. */
export function StartPicture({ view }: { view: ClusterView }): JSX.Element {
  return (
    <PictureFrame>
      <PlainPicture view={view} />
    </PictureFrame>
  );
}

/** The cluster once the answer is out. Pods that were not in `before` stand out. */
export function EndPicture({ view, before }: { view: ClusterView; before: ClusterView }): JSX.Element {
  const isNew = (uid: string): boolean => before.pods.every((pod) => pod.uid !== uid);
  return (
    <PictureFrame>
      <BenchPicture
        view={view}
        podLook={({ uid }) => (isNew(uid) ? { tone: 'purple', emphasis: 'highlight' } : undefined)}
      />
    </PictureFrame>
  );
}

/** In the colours that the build gives a chapter's code. */
function Coloured({ tokens }: { tokens: readonly Token[] }): JSX.Element {
  return (
    <code class="highlighted">
      {tokens.map(({ text, role }, at) =>
        role ? (
          <span key={at} style={{ '--shiki-dark': COLOURS[role].dark, '--shiki-light': COLOURS[role].light }}>
            {text}
          </span>
        ) : (
          text
        ),
      )}
    </code>
  );
}

function Output({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it.
    <pre class="transcript-output" tabIndex={0}>
      {children}
    </pre>
  );
}

export function File({ name, text }: { name: string; text: string }): JSX.Element {
  return (
    <div class="transcript">
      <p class="drill-file">{name}</p>
      <Output>
        <Coloured tokens={yamlTokens(text.trimEnd())} />
      </Output>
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
              <Coloured tokens={commandTokens(command)} />
            </pre>
          </div>
          {output?.trim() && (
            <Output>
              <samp>{output.trimEnd()}</samp>
            </Output>
          )}
        </Fragment>
      ))}
    </div>
  );
}

export function Chapters({ drill }: { drill: Drill }): JSX.Element {
  return (
    <ul class="practice-chapters">
      {drill.chapters.map(chapterOf).map(({ title, href }) => (
        <li key={title}>
          <a href={href}>{words.drill.reread(title)}</a>
        </li>
      ))}
    </ul>
  );
}
