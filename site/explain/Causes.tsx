import type { JSX } from 'preact';
import type { Causes as CausesData } from '#engine/explain/causes/chain.ts';
import { describeCauses } from '#engine/explain/causes/describe.ts';
import { ChapterLink } from './ChapterLink.tsx';
import { words } from './explanation-words.ts';

export function Causes({ causes }: { causes: CausesData }): JSX.Element {
  const { headline, lines } = describeCauses(causes, words.causes);
  return (
    <>
      <p class="explanation-headline" data-tone="amber">
        {headline}
      </p>
      <ol class="explanation-chain">
        {lines.map(({ at, text, chapter }, index) => (
          <li key={index}>
            {at && <time dateTime={at}>{at.slice(11, 19)}</time>} {text} {chapter && <ChapterLink chapter={chapter} />}
          </li>
        ))}
      </ol>
    </>
  );
}
