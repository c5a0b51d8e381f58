import { lookup } from '../api/objects.ts';
import type { Command } from './command.ts';
import { GLOBAL_FLAGS } from './common-flags.ts';
import { EXAMPLES } from './examples.ts';
import { loadCommands } from './find-command.ts';
import { bareValue, type Flag, type Flags } from './flags.ts';
import { alignColumns } from './printers/tabwriter.ts';

const PLACEHOLDERS = { boolean: '', string: 'TEXT', int: 'NUMBER', duration: 'DURATION', list: 'A,B', array: 'TEXT' };
const FOOTER = '\nThis lists what is simulated, in our own words. The real kubectl has more.\n';

function section(title: string, rows: readonly string[]): string {
  return rows.length === 0 ? '' : `\n${title}:\n${alignColumns(rows.map((row) => `  ${row}\n`).join(''))}`;
}

/** `-o, --output=TEXT` */
export function flagSyntax(name: string, flag: Flag): string {
  const placeholder = PLACEHOLDERS[flag.type];
  const value = placeholder && (bareValue(flag) === undefined ? `=${placeholder}` : `[=${placeholder}]`);
  return `${flag.short ? `-${flag.short}, ` : ''}--${name}${value}`;
}

function flagRows(flags: Flags): string[] {
  return Object.entries(flags).map(
    ([name, flag]) => `${flag.short ? '' : '    '}${flagSyntax(name, flag)}\t${flag.help}`,
  );
}

/** Laid out as the real ones are, so that `kubectl run -h | grep kubectl` and `grep -A8 Examples` find them. */
function examplesOf(path: string): string {
  const examples = Object.entries(lookup(EXAMPLES, path.replace('kubectl ', '')) ?? {});
  const texts = examples.map(([purpose, line]) => `  # ${purpose}\n  kubectl ${line}\n`);
  return texts.length === 0 ? '' : `\nExamples:\n${texts.join('\n')}`;
}

export function globalOptionsText(): string {
  return `Every command takes these flags.\n${section('Options', flagRows(GLOBAL_FLAGS))}${FOOTER}`;
}

/** The help of a command, or of kubectl itself. It lists what is simulated, and nothing else. */
export async function helpText(path: string, command: Command | undefined): Promise<string> {
  const children = command ? (command.subcommands ?? []) : await loadCommands();
  const forms = [
    ...(command?.run ? [[path, command.usage, '[options]'].filter(Boolean).join(' ')] : []),
    ...(children.length > 0 ? [`${path} COMMAND [options]`] : []),
  ];
  return [
    `${command?.summary ?? 'kubectl reads and changes the objects of the simulated cluster.'}\n`,
    examplesOf(path),
    section('Usage', forms),
    section('Aliases', command?.aliases ?? []),
    section(
      'Commands',
      children.map(({ name, summary }) => `${name}\t${summary}`),
    ),
    section('Options', flagRows({ ...GLOBAL_FLAGS, ...command?.flags })),
    FOOTER,
  ].join('');
}
