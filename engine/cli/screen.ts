import { CLEAR_SCREEN, showControls } from '../shell/screen-text.ts';
import type { ShellOptions } from '../shell/shell.ts';

/** A shell's output, on this process's. A pipe gets the very bytes, and a terminal gets no control characters. */
export const screen: Pick<ShellOptions, 'write' | 'clearScreen'> = {
  write: (text, stream) => process[stream].write(process[stream].isTTY ? showControls(text) : text),
  clearScreen: () => process.stdout.isTTY && process.stdout.write(CLEAR_SCREEN),
};
