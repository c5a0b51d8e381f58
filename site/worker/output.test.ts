import { expect, it } from 'vitest';
import { MAX_WAITING, OutputPump } from './output.ts';

function open() {
  const shown = [];
  return { shown, pump: new OutputPump(async (output) => shown.push(output)) };
}

it('sends the first piece at once, and the rest together', async () => {
  const { shown, pump } = open();
  for (const text of ['a', 'b', 'c']) pump.write(text);
  await pump.drain();
  expect(shown.map(({ text }) => text)).toEqual(['a', 'bc']);
});

it('keeps the end of a flood, and counts the rest', async () => {
  const { shown, pump } = open();
  pump.write('');
  for (let line = 0; line < 500_000; line++) pump.write('123456789\n');
  pump.write('end');
  await pump.drain();
  const { text, dropped } = shown[1];
  expect(text.length).toBeLessThanOrEqual(2 * MAX_WAITING);
  expect([text.slice(-5), text.length + dropped]).toEqual(['9\nend', 5_000_003]);
});

it('skips a screen that was cleared before the page saw it', async () => {
  const { shown, pump } = open();
  pump.write('first');
  pump.write('second');
  pump.clear();
  pump.write('third');
  await pump.drain();
  expect(shown.at(-1)).toEqual({ clears: true, dropped: 0, text: 'third' });
});
