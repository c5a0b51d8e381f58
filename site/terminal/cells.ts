import { Unicode11Addon } from '@xterm/addon-unicode11';
import type { IUnicodeVersionProvider, Terminal } from '@xterm/xterm';

/** The addon gives its table of widths only to a terminal. With the same table, editor and screen cannot disagree. */
function unicode11(): IUnicodeVersionProvider {
  const providers: IUnicodeVersionProvider[] = [];
  const register = (provider: IUnicodeVersionProvider): void => void providers.push(provider);
  new Unicode11Addon().activate({ unicode: { register } } as Terminal);
  return providers[0] as IUnicodeVersionProvider;
}

const UNICODE = unicode11();

/** Makes a terminal measure characters as `widthOf` does. It needs the option `allowProposedApi`. */
export function shareWidths({ unicode }: Pick<Terminal, 'unicode'>): void {
  unicode.register(UNICODE);
  unicode.activeVersion = UNICODE.version;
}

export function widthOf(character: string): number {
  return UNICODE.wcwidth(character.codePointAt(0) ?? 0);
}

interface Cell {
  readonly row: number;
  readonly column: number;
}

/** The cell in which `next` stands, after `text`. A wide character that does not fit in a row goes to the next. */
export function cellAfter(text: string, columns: number, next = ' '): Cell {
  let [row, column] = [0, 0];
  for (const character of text) {
    const width = widthOf(character);
    if (character === '\n' || column + width > columns) [row, column] = [row + 1, 0];
    column += width;
  }
  return column + Math.max(1, widthOf(next)) > columns ? { row: row + 1, column: 0 } : { row, column };
}
