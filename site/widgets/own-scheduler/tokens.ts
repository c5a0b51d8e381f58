import { javascriptLanguage } from '@codemirror/lang-javascript';
import { classHighlighter, highlightCode } from '@lezer/highlight';

export type Token = readonly [text: string, classes: string];

/** For the build: each line's tokens, with the classes that the live editor will give them. */
export function tokenize(code: string): Token[][] {
  const lines: Token[][] = [[]];
  highlightCode(
    code,
    javascriptLanguage.parser.parse(code),
    classHighlighter,
    (text, classes) => lines.at(-1)?.push([text, classes]),
    () => lines.push([]),
  );
  return lines;
}
