import { Terminal } from '@xterm/headless';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shareWidths } from './cells.ts';
import { LineEditor } from './line-editor.ts';

// Latin, Hangul whole and in parts, kana with a separate voicing mark, half-width kana, an emoji.
const CHARACTERS = ['a', '-', '한', '한'.normalize('NFD'), '語', 'が'.normalize('NFD'), 'ｱ', '！', '🚀'];
const LEFT = '\x1b[D';

it('keeps the cursor on its character, and draws the line once, whatever is typed', async () => {
  const typing = fc.array(fc.constantFrom(...CHARACTERS, LEFT, LEFT, '\x7f', '\x01', '\x05'), {
    maxLength: 40,
    size: 'max',
  });
  const property = fc.asyncProperty(typing, fc.integer({ min: 5, max: 12 }), async (keys, cols) => {
    const terminal = new Terminal({ cols, rows: 30, convertEol: true, allowProposedApi: true });
    shareWidths(terminal);
    const editor = new LineEditor();
    editor.begin('$ ');
    let drawn = `above\n${editor.draw(cols)}`;
    for (const key of keys) {
      for (const each of key === LEFT ? [key] : key) editor.press(each);
      drawn += editor.draw(cols);
    }
    await new Promise((resolve) => terminal.write(drawn, resolve));
    const screen = terminal.buffer.active;
    const rows = Array.from({ length: screen.length }, (_, row) => screen.getLine(row).translateToString(true));
    expect(rows.join('').replaceAll(' ', '')).toBe(`above$${editor.text}`);
    const ahead = editor.text.slice(editor.beforeCursor.length);
    const under = screen.getLine(screen.cursorY).getCell(screen.cursorX).getChars();
    expect(under).toBe([...new Intl.Segmenter().segment(ahead)][0]?.segment ?? ' ');
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
