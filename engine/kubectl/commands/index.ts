import type { Command } from '../command.ts';

/** One line a verb, in alphabetical order. Each loads on first use, so a widget pays only for what it runs. */
export const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  version: async () => (await import('./version.ts')).version,
};
