const INVISIBLE: readonly (readonly [RegExp, string])[] = [
  [/[\u00a0\u3000]/, 'a no-break or full-width space. Retype it as a plain space'],
  [/(?!\t)\p{Cc}/u, 'a colour code or another control character. Retype the line'],
];

/** The `hint:` lines that follow a script's syntax error, for causes that cannot be seen. Real bash prints none. */
export function scriptHints(source: string): string {
  const lines = source.split('\n');
  const hint = (isDamaged: (line: string) => boolean, cause: string): string => {
    const row = lines.findIndex(isDamaged);
    return row < 0 ? '' : `hint: line ${row + 1} has ${cause}.\n`;
  };
  const end = /(?<!<)<< *['"]?([A-Za-z_]\w*)/.exec(source)?.[1];
  return [
    hint(
      (line) => line !== end && line.trim() === end,
      `spaces around ${end}, so it does not end the heredoc. Delete them`,
    ),
    ...INVISIBLE.map(([pattern, cause]) => hint((line) => pattern.test(line), cause)),
  ].join('');
}
