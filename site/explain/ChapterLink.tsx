import type { JSX } from 'preact';
import { words } from './explanation-words.ts';

/** Every page that draws this is one level below its language's root, as the chapters are. */
export function ChapterLink({ chapter }: { chapter: string }): JSX.Element {
  return (
    <a href={`../${chapter}/`} target="_blank" rel="noreferrer" aria-label={`${words.chapter} (${chapter})`}>
      {words.chapter}
    </a>
  );
}
