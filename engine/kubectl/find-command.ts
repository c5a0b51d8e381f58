import { lookup } from '../api/objects.ts';
import type { Command } from './command.ts';
import { COMMANDS } from './commands/index.ts';
import { GLOBAL_FLAGS } from './common-flags.ts';
import { bareValue, type Flags } from './flags.ts';

export interface FoundCommand {
  /** Absent when the line names no verb that is simulated. */
  readonly command: Command | undefined;
  /** The names that lead to it, such as `create` and `deployment`. */
  readonly names: readonly string[];
  /** The line without those names. */
  readonly rest: readonly string[];
  /** The next word that is neither a flag nor a flag's value. */
  readonly next: string | undefined;
}

/** Like cobra, it assumes that a flag which it does not know yet takes a value. */
function indexOfWord(argv: readonly string[], flags: Flags): number {
  for (let index = 0; index < argv.length && argv[index] !== '--'; index++) {
    const arg = argv[index] ?? '';
    if (arg !== '' && !arg.startsWith('-')) return index;
    const [, flag] =
      Object.entries(flags).find(([name, { short }]) => arg === `--${name}` || arg === `-${short}`) ?? [];
    if (/^(--[^=]+|-.)$/.test(arg) && (!flag || bareValue(flag) === undefined)) index++;
  }
  return -1;
}

/** Follows a command line down to the deepest command that it names. */
export async function findCommand(argv: readonly string[]): Promise<FoundCommand> {
  const names: string[] = [];
  const rest = [...argv];
  let command: Command | undefined;
  for (;;) {
    const index = indexOfWord(rest, command ? Object.assign({}, GLOBAL_FLAGS, command.flags) : GLOBAL_FLAGS);
    const next = rest[index];
    if (next === undefined) return { command, names, rest, next };
    const child: Command | undefined = command
      ? command.subcommands?.find(({ name, aliases }) => name === next || aliases?.includes(next))
      : await lookup(COMMANDS, next)?.();
    if (!child) return { command, names, rest, next };
    command = child;
    names.push(child.name);
    rest.splice(index, 1);
  }
}

/** Every verb, for help, completion and the table of what is supported. */
export function loadCommands(): Promise<Command[]> {
  return Promise.all(Object.values(COMMANDS).map((load) => load()));
}
