import { shellWord } from '#engine/api/shell-word.ts';

/**
 * What a control runs. A string is split at spaces and knows no quoting, so an argument that holds a space
 * or a reader's text goes in a list. `stdin` is shown as a heredoc.
 */
export type Command =
  string | readonly string[] | { readonly args: string | readonly string[]; readonly stdin: string };

export interface Invocation {
  readonly argv: readonly string[];
  readonly stdin?: string;
}

export function toInvocation(command: Command): Invocation {
  if (typeof command === 'string') return { argv: command.trim().split(/\s+/) };
  return 'args' in command ? { ...toInvocation(command.args), stdin: command.stdin } : { argv: command };
}

/** The command as it would be typed in bash. */
export function formatCommand(command: Command): string {
  const { argv, stdin } = toInvocation(command);
  const line = argv.map(shellWord).join(' ');
  if (stdin === undefined) return line;
  const lines = stdin.replace(/\n$/, '').split('\n');
  let end = 'EOF';
  while (lines.includes(end)) end += '_';
  return [`${line} <<'${end}'`, ...lines, end].join('\n');
}
