export interface ColumnLayout {
  /** The least space after the widest cell of a column. */
  readonly padding: number;
  /** The least width of a column, with its padding. */
  readonly minWidth: number;
}

const TABLE: ColumnLayout = { padding: 3, minWidth: 6 };

/** Go counts code points, so a wide character counts as one. */
export function textWidth(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff]/g)?.length ?? 0);
}

/** Shows the characters that would drive a terminal, as kubectl does with text that users wrote. */
export function escapeTerminal(text: string): string {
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

/** Rows as `get` lays them out. A watch passes the same `widths` each time, so that its columns only grow. */
export function formatRows(rows: readonly (readonly string[])[], widths: number[] = []): string {
  const lines = rows.flatMap((cells) => cells.join('\t').split('\n')).map((line) => line.split('\t'));
  for (const cells of lines) {
    for (const [column, cell] of cells.slice(0, -1).entries()) {
      widths[column] = Math.max(widths[column] ?? TABLE.minWidth, textWidth(cell) + TABLE.padding);
    }
  }
  const pad = (cell: string, column: number): string => cell + ' '.repeat((widths[column] ?? 0) - textWidth(cell));
  return lines.map((cells) => `${cells.slice(0, -1).map(pad).join('')}${cells.at(-1)}\n`).join('');
}
