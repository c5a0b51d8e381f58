// Tells a typo from a real command or flag that is not simulated. Only such errors load it, and its catalog.
import { lookup } from '../api/objects.ts';
import { quote } from '../api/quote.ts';
import { GLOBAL_FLAGS } from './common-flags.ts';
import { ExitError, KubectlError, notSimulated } from './errors.ts';
import { findCommand } from './find-command.ts';
import type { FlagError } from './flags.ts';
import { REAL_COMMANDS } from './generated/catalog.ts';

/** The verbs that kubectl suggests for words from other tools. */
const SUGGESTIONS = { list: ['get', 'wait'], ps: ['get', 'wait'], rm: ['delete'] };

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (const [i, letter] of [...a].entries()) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((row[j] ?? 0) + Number(letter !== b[j]), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

function unknownVerb(word: string): KubectlError {
  const typed = word.toLowerCase();
  const close = REAL_COMMANDS['']?.commands
    .split(' ')
    .filter(
      (verb) => editDistance(typed, verb) <= 2 || verb.startsWith(typed) || lookup(SUGGESTIONS, typed)?.includes(verb),
    );
  const advice = close?.length ? `\n\nDid you mean this?\n${close.map((verb) => `\t${verb}\n`).join('')}` : '';
  return new KubectlError(`unknown command ${quote(word)} for "kubectl"${advice}`);
}

function isRealCommand(names: readonly string[], word: string): boolean {
  return lookup(REAL_COMMANDS, names.join(' '))?.commands.split(' ').includes(word) ?? false;
}

/** What `kubectl help` says of a word that is no command, real or simulated. */
export async function unknownHelpTopic(topic: readonly string[]): Promise<string | undefined> {
  const { command, next } = await findCommand(topic);
  if (command || next === undefined || isRealCommand([], next)) return undefined;
  const { helpText } = await import('./help.ts');
  return `Unknown help topic [\`${next}\`]\n\n${await helpText('kubectl', undefined)}`;
}

/** Throws unless `word`, which names no simulated command under `names`, may be an ordinary argument. */
export function checkCommandWord(names: readonly string[], word: string, argv: readonly string[]): void {
  if (isRealCommand(names, word)) {
    throw notSimulated(quote(['kubectl', ...names, word].join(' ')));
  }
  if (names.length > 0) return;
  // A real flag that takes no value may have swallowed the verb, as any unknown flag does.
  const unsimulated = REAL_COMMANDS['']?.flags
    .split(' ')
    .find((flag) => flag.startsWith('--') && !(flag.slice(2) in GLOBAL_FLAGS) && argv.includes(flag));
  if (unsimulated) throw notSimulated(`the flag ${unsimulated} of "kubectl"`);
  if (argv[0]?.startsWith('-')) throw new ExitError(`Error: flags cannot be placed before plugin name: ${argv[0]}`);
  throw unknownVerb(word);
}

export function flagFailure(names: readonly string[], { message, unknown }: FlagError): Error {
  const path = ['kubectl', ...names].join(' ');
  const real = ['', names.join(' ')].flatMap((scope) => lookup(REAL_COMMANDS, scope)?.flags.split(' ') ?? []);
  // -n is simulated, so it is unknown only where a command's own --namespace hides it.
  if (unknown && unknown !== '-n' && real.includes(unknown))
    return notSimulated(`the flag ${unknown} of ${quote(path)}`);
  return new KubectlError(`${message}\nSee '${path} --help' for usage.`);
}
