import { createInterface } from 'node:readline';
import type { Shell } from '../shell/shell.ts';

/** Reads commands from a terminal until `exit` or Ctrl-D, and resolves to the last exit status. */
export async function repl(shell: Shell, afterEach?: () => Promise<void>): Promise<number> {
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt: shell.prompt });
  let [input, status] = ['', 0];
  let running: AbortController | undefined;
  let isClosed = false;
  const ask = (): void => {
    if (isClosed) return;
    lines.setPrompt(input ? '> ' : shell.prompt);
    lines.prompt();
  };
  lines.on('close', () => {
    isClosed = true;
  });
  lines.on('SIGINT', () => {
    if (running) return running.abort();
    input = '';
    lines.write(null, { ctrl: true, name: 'e' });
    lines.write(null, { ctrl: true, name: 'u' });
    process.stdout.write('^C\n');
    ask();
  });
  ask();
  for await (const line of lines) {
    input += `${line}\n`;
    if (shell.isComplete(input)) {
      running = new AbortController();
      status = await shell.run(input, { signal: running.signal });
      [input, running] = ['', undefined];
      if (shell.hasExited) break;
      await afterEach?.();
    }
    ask();
  }
  lines.close();
  return status;
}
