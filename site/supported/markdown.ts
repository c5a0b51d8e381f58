import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';
import type { FlagRow, Support, SupportTable } from './table.ts';

function codes(words: readonly string[]): string {
  return words.map((word) => `\`${word}\``).join(' ') || 'None';
}

function table(headers: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headers, headers.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function flagCells({ simulated, missing }: Support<FlagRow>): string[] {
  return [codes(simulated.map(({ name }) => name)), codes(missing)];
}

/** The text of docs/supported.md, before the formatter aligns its tables. */
export function supportMarkdown({ commands, globalFlags, formats, kinds, programs }: SupportTable): string {
  const commandRows = commands.simulated.map(({ path, flags }) => [codes([path]), ...flagCells(flags)]);
  const kindRows = kinds.simulated.map(({ kind, apiVersion, shortNames }) => [
    kind,
    codes([apiVersion]),
    codes(shortNames),
  ]);
  return `# What is supported

\`npm run supported\` writes this page from the code and from the catalogue of kubectl ${KUBERNETES_VERSION}, and a test fails
when it is stale. Whatever is listed as not simulated says so when you use it.

## kubectl commands

\`kubectl COMMAND --help\` describes each flag. Help, and the descriptions in \`kubectl explain\`, are in our own words and
shorter than the real ones. The fields, types and enums that \`explain\` lists are the real ones.

${table(['Command', 'Flags', 'Flags not simulated'], [['Every command', ...flagCells(globalFlags)], ...commandRows])}

Not simulated: ${commands.missing.map((path) => `\`${path}\``).join(', ')}.

## Output formats of \`get\`

${table(['Simulated', 'Not simulated'], [[codes(formats.simulated), codes(formats.missing)]])}

## Kinds

A Binding can only be created.

${table(['Kind', 'apiVersion', 'Short name'], kindRows)}

Not simulated: ${kinds.missing.join(', ')}.

## Shell and node commands

[The shell](sim.md#the-shell) lists the options of the simulator's own commands.

${table(
  ['Source', 'Commands'],
  [
    ['The simulator', codes(programs.simulated)],
    ['just-bash, besides its builtins', codes(programs.tools)],
    ['Not simulated', codes(programs.missing)],
  ],
)}
`;
}
