// Tab completion: finds the word being typed and the command that it belongs to.
import { getCommandNames } from 'just-bash';
import { compareStrings } from '../api/objects.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { type Choices, completeKubectl, namesOf } from '../kubectl/complete.ts';
import type { Files } from '../kubectl/host.ts';
import { COMMANDS } from './commands/index.ts';
import { UNSIMULATED } from './commands/unsimulated.ts';
import { HOME } from './network.ts';

export interface Completion {
  /** What to type at the cursor: as much as all the matches share, escaped for bash. */
  readonly insert: string;
  /** The matches as they are listed, with a path cut to its last part. */
  readonly matches: readonly string[];
}

/** Words after which another command starts. */
const PREFIXES = new Set(['sudo', 'watch', 'time', 'do', 'then', 'else']);

/** The words of the last command in `line`. The last of them, perhaps empty, is the one being typed. */
function lastCommand(line: string): string[] {
  let words = [''];
  for (const [token] of line.matchAll(/\\.|'[^']*'?|"[^"]*"?|./gs)) {
    if (/^[|;&(\n]$/.test(token)) words = [''];
    else if (/^[<>]$/.test(token)) words.push(token, '');
    else if (/^\s$/.test(token)) words.push('');
    else words.push(words.pop() + token.replace(/^\\(?=.)|^(['"])(.*?)\1?$/s, '$2'));
  }
  const typed = words.slice(0, -1).filter(Boolean);
  const start = typed.findIndex((word) => !PREFIXES.has(word));
  return [...(start < 0 ? [] : typed.slice(start)), words.at(-1) ?? ''];
}

async function choicesFor(cluster: Cluster, words: readonly string[], word: string): Promise<Choices> {
  const [program, ...args] = words;
  if (words.at(-1) === '>' || words.at(-1) === '<') return 'paths';
  if (program === undefined) {
    const own = [...COMMANDS.keys()].filter((name) => !(name in UNSIMULATED));
    return word.includes('/') ? 'paths' : [...own, ...getCommandNames()];
  }
  if (program === 'kubectl' || program === 'k') return completeKubectl(cluster, args, word);
  if (program === 'why') return namesOf(cluster, 'Pod');
  if (program === 'ssh' && args.length === 0) return namesOf(cluster, 'Node');
  return 'paths';
}

async function pathsLike(files: Files, word: string): Promise<string[]> {
  const [, flag = '', folder = '', start = ''] = /^(-[\w-]+=)?(.*\/)?(.*)$/s.exec(word) ?? [];
  const path = folder.replace(/^~\//, `${HOME}/`) || './';
  if ((await files.typeOf(path)) !== 'directory') return [];
  const names = (await files.list(path)).filter((name) => name.startsWith(start) && (start !== '' || name[0] !== '.'));
  return Promise.all(
    names.map(async (name) => flag + folder + name + ((await files.typeOf(path + name)) === 'directory' ? '/' : '')),
  );
}

/** `line` is the text before the cursor. */
export async function complete(cluster: Cluster, files: Files, line: string): Promise<Completion> {
  const words = lastCommand(line);
  const word = words.pop() ?? '';
  const choices = await choicesFor(cluster, words, word);
  const all = new Set(choices === 'paths' ? await pathsLike(files, word) : choices);
  // A control character in a file's name would act on the terminal.
  const found = [...all].filter((each) => each.startsWith(word) && !/\p{Cc}/u.test(each)).sort(compareStrings);
  const [first, last] = [[...(found[0] ?? '')], [...(found.at(-1) ?? '')]];
  const differsAt = first.findIndex((character, index) => character !== last[index]);
  const shared = first.slice(0, differsAt < 0 ? undefined : differsAt).join('');
  const space = found.length === 1 && !/[/=]$/.test(shared) ? ' ' : '';
  return {
    insert: shared.slice(word.length).replace(/[^\p{L}\p{M}\p{N}_@%+=:,./-]/gu, '\\$&') + space,
    matches: found.map((each) => each.slice(word.lastIndexOf('/') + 1)),
  };
}
