import type { JSX } from 'preact';

/** A lesson's words, as the build rendered them. Never give it a reader's text. */
export function Html({ as: Tag = 'div', html }: { as?: 'div' | 'span'; html: string }): JSX.Element {
  return <Tag class="lab-prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
