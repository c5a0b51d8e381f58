export interface ColumnLayout {
  /** The least space after the widest cell of a column. */
  readonly padding: number;
  /** The least width of a column, with its padding. */
  readonly minWidth: number;
}

const TABLE: ColumnLayout = { padding: 3, minWidth: 6 };
const SEPARATOR = /[\t\n]/;
const HIGH_SURROGATE = /[\ud800-\udbff]/;

/** Go counts code points, so a wide character counts as one. */
function textWidth(text: string): number {
  return HIGH_SURROGATE.test(text) ? text.length - text.split(HIGH_SURROGATE).length + 1 : text.length;
}

/** Shows the characters that would drive a terminal, as kubectl does with text that users wrote. */
export function escapeTerminal(text: string): string {
  if (!text.includes('\x1b') && !text.includes('\r')) return text;
  return text.replaceAll('\x1b', '^[').replaceAll('\r', '\\r');
}

/**
 * Go's text/tabwriter, by default as `describe` sets it up. A tab ends a cell, and a column is a run of
 * consecutive lines that have that cell. The text after a line's last tab belongs to no column.
 */
export function alignColumns(text: string, { padding, minWidth }: ColumnLayout = { padding: 2, minWidth: 0 }): string {
  const lines = text.split('\n').map((line) => line.split('\t'));
  const columns = lines.reduce((most, cells) => Math.max(most, cells.length - 1), 0);
  for (let column = 0; column < columns; column++) {
    let block: string[][] = [];
    for (const cells of [...lines, []]) {
      if (column < cells.length - 1) block.push(cells);
      else if (block.length > 0) {
        const width = block.reduce((most, row) => Math.max(most, textWidth(row[column] ?? '') + padding), minWidth);
        for (const row of block) row[column] += ' '.repeat(width - textWidth(row[column] ?? ''));
        block = [];
      }
    }
  }
  return lines.map((cells) => cells.join('')).join('\n');
}

function hasSeparator(cell: string): boolean {
  return SEPARATOR.test(cell);
}

/** Rows as `get` lays them out. A watch passes the same `widths` each time, so that its columns only grow. */
export function formatRows(rows: readonly (readonly string[])[], widths: number[] = []): string {
  const lines = rows.some((cells) => cells.length === 0 || cells.some(hasSeparator))
    ? rows.flatMap((cells) => cells.join('\t').split('\n')).map((line) => line.split('\t'))
    : rows;
  for (const cells of lines) {
    for (let column = 0; column < cells.length - 1; column++) {
      widths[column] = Math.max(widths[column] ?? TABLE.minWidth, textWidth(cells[column] ?? '') + TABLE.padding);
    }
  }
  const pad = (cell: string, column: number, cells: readonly string[]): string =>
    column === cells.length - 1 ? `${cell}\n` : cell + ' '.repeat((widths[column] ?? 0) - textWidth(cell));
  return lines.map((cells) => cells.map(pad).join('')).join('');
}
