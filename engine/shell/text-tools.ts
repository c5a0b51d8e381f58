// Corrections to just-bash's own text tools. They need no cluster, so they are not host commands.
import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { Bash, type CustomCommand, defineCommand, type ExecResult, type ResolvedCommandContext } from 'just-bash';
import { LIMIT_STATUS, LOOPING_PROGRAM_LIMITS, sedDeadline } from './limits.ts';
import { routesOf } from './routing.ts';
import { parseSortOptions, sortLines } from './sort.ts';
import { quote } from './syntax.ts';
import { cpOptions, grepOptions, optionGroups, sedOptions, xargsOptions } from './tool-options.ts';

type Run = (args: readonly string[]) => Promise<ExecResult>;
type Tool = (args: readonly string[], run: Run, context: ResolvedCommandContext) => Promise<ExecResult>;

/** just-bash calls each option that it lacks invalid, and most of them are real. */
export function withoutFalseTypos(stderr: string): string {
  return stderr
    .replace(/^(\w+): invalid option -- '(.).*'$/m, '$1 -$2 is not simulated')
    .replace(/^(\w+): unrecognized option '(.*)'$/m, '$1 $2 is not simulated')
    .replace(
      /^grep: invalid regular expression: .*(?:\(\?<?[=!]|\\[1-9]).*$/m,
      'grep: look-arounds and back-references are not simulated; with -P, \\K is',
    );
}

function corrected(name: string, tool: Tool = (args, run) => run(args)): CustomCommand {
  return defineCommand(name, (args, context) => {
    const run: Run = async (given) => {
      const result = await (context.origCommand?.([...given]) ?? Promise.reject(new Error(name)));
      return result.stderr ? { ...result, stderr: withoutFalseTypos(result.stderr) } : result;
    };
    return tool(args, run, context);
  });
}

/** Ctrl-C cannot reach into these programs, so they run in a shell of their own with lower limits. */
async function runLooping(
  name: 'awk' | 'sed',
  args: readonly string[],
  { fs, cwd, stdin, exportedEnv }: ResolvedCommandContext,
): Promise<ExecResult> {
  const options = { fs, cwd, env: exportedEnv, executionLimits: LOOPING_PROGRAM_LIMITS, defenseInDepth: false };
  const { stdout, stderr, exitCode } = await new Bash({ ...options, commands: [name], coverage: sedDeadline() }).exec(
    [name, ...args].map(quote).join(' '),
    { stdin: String(stdin), stdinKind: 'bytes', rawScript: true },
  );
  return { stdout, stdoutKind: 'text', stderr: withoutFalseTypos(stderr), exitCode };
}

const awk: Tool = (args, run, context) => {
  const program = args.join(' ');
  const runsCommands = /\bsystem\b|[^|]\| *(?:"|getline)/.test(program);
  return /\bwhile *\(|; *;/.test(program) && !runsCommands ? runLooping('awk', args, context) : run(args);
};

const grep: Tool = async (args, run) => {
  const groups = grepOptions(args);
  const others = groups.filter(([option]) => option !== '-s');
  const found = await run(others.flat());
  // Searching `DIR/`, just-bash names its files `DIR//FILE`.
  const folders = args.filter((arg) => arg.endsWith('/'));
  const tidy = (line: string): string => {
    const folder = folders.find((each) => line.startsWith(`${each}/`));
    return folder ? folder + line.slice(folder.length + 1) : line;
  };
  const isRecursive = folders.length > 0 && groups.some(([option = '']) => /^(?:-[rR]|--recursive)$/.test(option));
  const result = isRecursive ? { ...found, stdout: found.stdout.split('\n').map(tidy).join('\n') } : found;
  if (others.length === groups.length) return result;
  return { ...result, stderr: result.stderr.replace(/^grep: .*: (?:No such file or|Is a) directory\n/gm, '') };
};

const sed: Tool = async (args, run, context) => {
  const { fs, cwd } = context;
  const { groups, backupSuffix } = sedOptions(args);
  const operands = groups.flatMap((group) => (group[0]?.startsWith('-') ? [] : group));
  const hasScriptOption = groups.some(([option]) => option === '-e' || option === '-f');
  for (const file of backupSuffix ? operands.slice(hasScriptOption ? 0 : 1) : []) {
    const path = fs.resolvePath(cwd, file);
    if (await fs.exists(path)) await fs.cp(path, path + backupSuffix);
  }
  const hasLabel = args.some((arg) => /(?:^|[;{\n]) *: *\w/.test(arg));
  return hasLabel ? runLooping('sed', groups.flat(), context) : run(groups.flat());
};

const YES_LINES = 1000;

/** just-bash's ends in silence. A pipe gets a million lines, which is more than `head` wants. */
const yes: Tool = async (args, run, { env }) => {
  if (!routesOf('yes', env).out) return run(args);
  const stderr = `yes: stopped at this simulator's limit of ${YES_LINES} lines\n`;
  return { stdout: `${args.join(' ') || 'y'}\n`.repeat(YES_LINES), stderr, exitCode: LIMIT_STATUS };
};

/** just-bash orders text by the browser's language, and a node's C.UTF-8 locale orders it by byte. */
const sort: Tool = async (args, run, { cwd, fs, stdin }) => {
  const separated = optionGroups(args, 'kot').flat();
  const original = () => run(separated);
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
};

const TOOLS: Readonly<Record<string, Tool>> = {
  awk,
  grep,
  cp: (args, run) => run(cpOptions(args)),
  egrep: grep,
  fgrep: grep,
  head: async (args, run) =>
    /(?:^| )(?:-[nc] ?|--(?:lines|bytes)=)-\d/.test(args.join(' '))
      ? { stdout: '', stderr: 'head with a negative count is not simulated\n', exitCode: 1 }
      : run(args),
  ls: (args, run) => run(args.filter((arg) => !/^--color(?:=\w+)?$/.test(arg))),
  sed,
  seq: async (args, run) =>
    args.some((arg) => /^(?:-f|--format)/.test(arg))
      ? { stdout: '', stderr: 'seq -f is not simulated; give the numbers to printf\n', exitCode: 1 }
      : run(args),
  sort,
  xargs: (args, run) => run(xargsOptions(args)),
  yes,
};
const WITH_FEWER_OPTIONS =
  'base64 cat chmod column comm cut diff du jq ln mkdir mv nl paste rm stat tail tee touch tr tree wc which';

export const TEXT_TOOLS: readonly CustomCommand[] = [
  ...Object.entries(TOOLS).map(([name, tool]) => corrected(name, tool)),
  ...WITH_FEWER_OPTIONS.split(' ').map((name) => corrected(name)),
];
