import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openShell } from '#engine/shell/testing.ts';
import { supportMarkdown } from './markdown.ts';
import { supportTable } from './table.ts';

const table = await supportTable();

it('has docs/supported.md up to date', () => {
  const unaligned = (text) => text.replace(/ +/g, ' ').replace(/-{3,}/g, '---');
  expect(unaligned(readFileSync('docs/supported.md', 'utf8')), 'run: npm run supported').toBe(
    unaligned(supportMarkdown(table)),
  );
});

it('lists as missing only what says so, and as present only what is found', async () => {
  const { run } = openShell();
  const { commands, programs } = table;
  for (const line of [...commands.missing.map((path) => `kubectl ${path}`), ...programs.missing]) {
    expect(await run(line), line).toContain('is not simulated');
  }
  for (const name of programs.tools) expect(await run(`command -v ${name}`), name).toContain(name);
});
