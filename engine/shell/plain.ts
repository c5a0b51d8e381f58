import { PROGRAMS } from './plain-line.ts';
import { isRouteVariable } from './routing.ts';
import { nodesOf, plainText, type SimpleCommand, type Statement } from './syntax.ts';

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
