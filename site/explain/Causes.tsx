import type { JSX } from 'preact';
import type { Causes as CausesData } from '#engine/explain/causes/chain.ts';
import { describeCauses } from '#engine/explain/causes/describe.ts';
import { translate } from '../i18n/index.ts';
import { strings } from './explanation-strings.ts';

const words = translate(strings, document.documentElement.lang);

export function Causes({ causes }: { causes: CausesData }): JSX.Element {
  const { headline, lines } = describeCauses(causes, words.causes);
  return (
    <>
      <h4>{headline}</h4>
      <ol>
        {lines.map(({ at, text, chapter }, index) => (
          <li key={index}>
            {at && <time dateTime={at}>{at.slice(11, 19)}</time>} {text}{' '}
            {chapter && (
              <a href={`../${chapter}/`} target="_blank" rel="noreferrer">
                {words.chapter}
              </a>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
