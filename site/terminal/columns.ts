const MAX_LISTED = 100;

/** Lists what Tab could complete, as bash does. */
export function inColumns(matches: readonly string[], columns: number): string {
  const shown = matches.slice(0, MAX_LISTED);
  const width = Math.max(...shown.map((match) => match.length)) + 2;
  const perRow = Math.max(1, Math.floor(columns / width));
  const cells = shown.map((match, index) =>
    (index + 1) % perRow === 0 || index === shown.length - 1 ? `${match}\n` : match.padEnd(width),
  );
  return cells.join('') + (matches.length > shown.length ? `… +${matches.length - shown.length}\n` : '');
}
