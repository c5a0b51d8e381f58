import { describe, expect, it } from 'vitest';
import { Repl } from './repl.ts';

function open() {
  const ran = [];
  let release = () => {};
  const backend = {
    prompt: async () => '$ ',
    isComplete: async (input) => !input.includes('<<EOF') || input.endsWith('\nEOF'),
    complete: async (line) => ({ insert: line.endsWith('ge') ? 't ' : '', matches: ['pods', 'nodes'] }),
    notYetRun: async (scripts) => scripts.filter((script) => !ran.includes(script)),
    run: async (script, show) => {
      ran.push(script);
      if (script === 'evil') await show({ clears: false, dropped: 0, text: '\x1b[2Jgone\n' });
      if (script === 'hang') await new Promise((resolve) => (release = resolve));
    },
    interrupt: async () => release(),
  };
  const written = [];
  const spoken = [];
  const write = (text, onDrawn) => {
    written.push(text);
    onDrawn?.();
  };
  const screen = { cols: 20, write, speak: (text) => spoken.push(text) };
  const repl = new Repl(screen, backend, { onError: (error) => expect.unreachable(error) });
  return { repl, ran, written, spoken };
}

describe('the prompt', () => {
  it.each([
    ['arrows and backspace', 'ac\x1b[Dbx\x7f\r', ['abc']],
    ['Ctrl-A, Ctrl-K and Ctrl-Y', 'pods\x01\x0bget \x19\r', ['get pods']],
    ['Ctrl-W', 'get -o=wide \x17pods\r', ['get pods']],
    ['history, which keeps the unfinished line', 'a\rb\x1b[A\x1b[B\r\x1b[A\x1b[A\r', ['a', 'b', 'a']],
    ['Ctrl-R', 'ab\rcd\r\x12a\r', ['ab', 'cd', 'ab']],
    ['Ctrl-R again, and then an edit', 'a1\ra2\r\x12a\x12\x05x\r', ['a1', 'a2', 'a1x']],
    ['a slip in Ctrl-R', 'ab\rcd\r\x12c\x7fb\r', ['ab', 'cd', 'ab']],
    ['Ctrl-G, which gives the search up', 'ab\rls\x12a\x07\r', ['ab', 'ls']],
    ['Alt-. and Ctrl-T', 'vi a.yaml\rcta\x14 \x1b.\r', ['vi a.yaml', 'cat a.yaml']],
    ['Alt-B over Korean words', 'echo 노드 파드\x1bbx\r', ['echo 노드 x파드']],
    ['Ctrl-D, which leaves only from an empty line', 'ab\x01\x04\r\x04', ['b', 'exit']],
    ['a pasted heredoc', 'cat <<EOF\r\n\tx\r\nEOF\r\nls\n', ['cat <<EOF\n\tx\nEOF', 'ls']],
    ['Ctrl-C in an open heredoc', 'cat <<EOF\rx\x03ls\r', ['ls']],
  ])('handles %s', async (_, keys, expected) => {
    const { repl, ran } = open();
    await repl.input(keys);
    expect(ran).toEqual(expected);
  });

  it('completes at the cursor, and lists the matches when it can add nothing', async () => {
    const { repl, ran, written } = open();
    for (const keys of ['ge-A\x1b[D\x1b[D', '\t', '\t', '\r']) await repl.input(keys);
    expect(ran).toEqual(['get -A']);
    expect(written.filter((text) => text.endsWith('\npods   nodes\n'))).toHaveLength(1);
  });

  it('shows an escape sequence in output as text', async () => {
    const { repl, written } = open();
    await repl.input('evil\r');
    expect(written).toContain('^[[2Jgone\n');
  });

  it('speaks what history and completion put on the line, and not what is typed', async () => {
    const { repl, spoken } = open();
    for (const keys of ['ls -l\r', '\x1b[A', '\x03ge', '\t']) await repl.input(keys);
    expect(spoken).toEqual(['ls -l', 'get ']);
  });

  it('drops the rest of a paste on Ctrl-C', async () => {
    const { repl, ran } = open();
    repl.input('hang\rnever\r');
    await expect.poll(() => ran).toEqual(['hang']);
    await repl.input('\x03');
    await repl.input('ls\r');
    expect(ran).toEqual(['hang', 'ls']);
  });

  it('keeps a half-typed line while an example runs', async () => {
    const { repl, ran } = open();
    await repl.input('one\rdra');
    await repl.play(['one', 'two'], 'three');
    await repl.input('ft\r');
    expect(ran).toEqual(['one', 'two', 'three', 'draft']);
  });
});
