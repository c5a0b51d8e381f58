import { isRouteVariable } from './routing.ts';
import { nodesOf, plainText, type SimpleCommand, type Statement } from './syntax.ts';

/** Programs, and builtins that set nothing. Leaving one out only makes it slower. */
const PROGRAMS = new Set(
  'kubectl k why sleep systemctl docker cat echo true grep wc head tail sort cut tr awk sed'.split(' '),
);
/** No expansion, and no compound command. */
const SYNTAX = new Set(
  'Statement Pipeline Redirection HereDoc Assignment Word Literal Escaped SingleQuoted DoubleQuoted Glob'.split(' '),
);

function isPlainCommand({ name, assignments, redirections }: SimpleCommand): boolean {
  return (
    PROGRAMS.has(plainText(name) ?? '') &&
    assignments.every((assignment) => isRouteVariable(assignment.name)) &&
    redirections.every(({ fdVariable }) => !fdVariable)
  );
}

/** Whether routed statements only run programs, and so neither read nor change the shell's state. */
export function isPlain(statements: readonly Statement[]): boolean {
  return (
    statements.length > 0 &&
    statements.every(({ background }) => !background) &&
    nodesOf(statements).every((node) =>
      node.type === 'SimpleCommand' ? isPlainCommand(node as SimpleCommand) : SYNTAX.has(node.type ?? ''),
    )
  );
}

const WORD = /(?:[\w@%+=:,./-]|'[^'\n]*'|"[^"\n$`\\]*")+/g;
const LONGEST_PLAIN_LINE = 10_000;

/** Whether a line is only programs joined by pipes, with nothing to expand, and so cannot go on to another line. */
export function isPlainPipeline(line: string): boolean {
  if (line.length > LONGEST_PLAIN_LINE) return false;
  const stages = line.replace(WORD, (word) => (PROGRAMS.has(word) ? 'P' : 'w')).split('|');
  return stages.every((stage) => /^ *P[Pw ]*$/.test(stage));
}

/** The words of a line that is one command with nothing to expand, which takes no bash to understand. */
export function plainWords(line: string): string[] | undefined {
  if (line.length > LONGEST_PLAIN_LINE || !/^ *$/.test(line.replace(WORD, ''))) return undefined;
  return line.match(WORD)?.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
}
