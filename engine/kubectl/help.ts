import type { Command } from './command.ts';
import { GLOBAL_FLAGS } from './common-flags.ts';
import { loadCommands } from './find-command.ts';
import { bareValue, type Flags } from './flags.ts';
import { alignColumns } from './printers/tabwriter.ts';

const PLACEHOLDERS = { boolean: '', string: 'TEXT', int: 'NUMBER', duration: 'DURATION', list: 'A,B', array: 'TEXT' };

function section(title: string, rows: readonly string[]): string {
  return rows.length === 0 ? '' : `\n${title}:\n${alignColumns(rows.map((row) => `  ${row}\n`).join(''))}`;
}

function flagRows(flags: Flags): string[] {
  return Object.entries(flags).map(([name, flag]) => {
    const placeholder = PLACEHOLDERS[flag.type];
    const value = placeholder && (bareValue(flag) === undefined ? `=${placeholder}` : `[=${placeholder}]`);
    return `${flag.short ? `-${flag.short},` : '   '} --${name}${value}\t${flag.help}`;
  });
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
    section('Usage', forms),
    section('Aliases', command?.aliases ?? []),
    section(
      'Commands',
      children.map(({ name, summary }) => `${name}\t${summary}`),
    ),
    section('Options', flagRows({ ...GLOBAL_FLAGS, ...command?.flags })),
    '\nThis lists what is simulated. The real kubectl has more.\n',
  ].join('');
}
