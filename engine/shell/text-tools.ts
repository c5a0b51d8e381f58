// Corrections to just-bash's own text tools. They need no cluster, so they are not host commands.
import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { type CustomCommand, defineCommand } from 'just-bash';
import { parseSortOptions, sortLines } from './sort.ts';

/**
 * Writes `-iA3` as `-i -A 3`, which is the only form that just-bash takes. `valued` lists the letters that have a
 * value. With `isLeading`, the options end at the first operand.
 */
function separateOptions(args: readonly string[], valued: string, isLeading = false): string[] {
  const [result, rest]: [string[], string[]] = [[], [...args]];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === '--' || (isLeading && !arg.startsWith('-'))) return [...result, arg, ...rest];
    if (!/^-[a-zA-Z]/.test(arg)) {
      result.push(arg);
      continue;
    }
    for (let at = 1; at < arg.length; at++) {
      const letter = arg.charAt(at);
      result.push(`-${letter}`);
      if (!valued.includes(letter)) continue;
      result.push(...(at + 1 < arg.length ? [arg.slice(at + 1)] : rest.splice(0, 1)));
      break;
    }
  }
  return result;
}

function respelled(name: string, respell: (args: readonly string[]) => string[]): CustomCommand {
  return defineCommand(
    name,
    (args, { origCommand }) => origCommand?.(respell(args)) ?? Promise.reject(new Error(name)),
  );
}

/** `-2` is short for `-C 2`, and nothing here prints in colour. */
const grep = respelled('grep', (args) =>
  separateOptions(args, 'ABCefm').flatMap((arg, at, all) => {
    if (all[at - 1] === '-e' || all.slice(0, at).includes('--')) return [arg];
    if (/^-\d+$/.test(arg)) return ['-C', arg.slice(1)];
    return /^--colou?r(=\w+)?$/.test(arg) ? [] : [arg];
  }),
);

const xargs = respelled('xargs', (args) => separateOptions(args, 'IPdn', true));

/** just-bash orders text by the browser's language, and a node's C.UTF-8 locale orders it by byte. */
const sort = defineCommand('sort', async (args, { cwd, fs, stdin, origCommand }) => {
  const separated = separateOptions(args, 'kot');
  const original = () => origCommand?.(separated) ?? Promise.reject(new Error('sort'));
  const options = parseSortOptions(separated);
  if (!options) return original();
  const read = async (path: string): Promise<string> =>
    path === '-' ? String(stdin) : isomorphicDecode(await fs.readFileBuffer(fs.resolvePath(cwd, path)));
  const texts = await Promise.all((options.files.length > 0 ? options.files : ['-']).map(read)).catch(() => undefined);
  if (!texts) return original();
  const lines = texts.flatMap((text) => (text ? text.replace(/\n$/, '').split('\n') : []));
  const stdout = sortLines(lines, options)
    .map((line) => `${line}\n`)
    .join('');
  return { stdout, stdoutKind: 'bytes', stderr: '', exitCode: 0 };
});

export const TEXT_TOOLS: readonly CustomCommand[] = [grep, sort, xargs];
