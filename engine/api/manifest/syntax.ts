// The yaml library reads on past a fault and follows YAML 1.2's rules of layout. kubectl stops at the first
// fault, and learners go to the line it names. This check decides what is refused, and at which line.
import { grammarError, MAX_DEPTH, tooDeep } from './errors.ts';
import { Tokens, type TokenType } from './tokens.ts';

/**
 * Throws where kubectl would. Otherwise returns the document in a layout that YAML 1.2 accepts too: without
 * what follows its root node, and with the rows inside brackets and quotes indented.
 */
export function checkSyntax(text: string): string {
  const tokens = new Tokens(text);
  const fail = (expected: string): never => {
    throw grammarError(`did not find expected ${expected}`, tokens.peek().row);
  };
  const isNext = (types: readonly TokenType[]): boolean => types.includes(tokens.peek().type);

  /** A node is empty if one of `followers` comes first. Only a mapping's value may be a list with no indent. */
  function node(depth: number, followers: readonly TokenType[], isInMapping = false): void {
    if (depth > MAX_DEPTH) throw tooDeep();
    if (isNext(followers)) return;
    let hasProperty = false;
    while (tokens.take('property')) hasProperty = true;
    if (isInMapping && isNext(['-'])) items(depth, ['-', '?', ':', 'dedent']);
    else if (tokens.take('sequence')) {
      items(depth, ['-', 'dedent']);
      if (!tokens.take('dedent')) fail("'-' indicator");
    } else if (tokens.take('mapping')) {
      while (tokens.take('?')) pair(depth, ['?', ':', 'dedent'], true);
      if (!tokens.take('dedent')) fail('key');
    } else if (tokens.take('[')) bracketed(depth, ']');
    else if (tokens.take('{')) bracketed(depth, '}');
    else if (!tokens.take('scalar') && !hasProperty) fail('node content');
  }

  function items(depth: number, followers: readonly TokenType[]): void {
    while (tokens.take('-')) node(depth + 1, followers);
  }

  function pair(depth: number, followers: readonly TokenType[], isInMapping: boolean): void {
    node(depth + 1, followers, isInMapping);
    if (tokens.take(':')) node(depth + 1, followers, isInMapping);
  }

  function bracketed(depth: number, close: ']' | '}'): void {
    do {
      if (tokens.take('?')) pair(depth, [':', ',', close], false);
      else node(depth + 1, [close]);
    } while (tokens.take(','));
    if (!tokens.take(close)) fail(`',' or '${close}'`);
  }

  const root = tokens.peek().type;
  node(0, ['end']);
  tokens.peek(); // A fault just after the root counts too.
  const rows = text.split('\n').slice(0, -1);
  if (root === 'mapping' || root === 'sequence') rows.splice(tokens.lastRow);
  if (root === '{' || root === '[') rows.splice(tokens.lastRow + 1);
  for (const [row, column] of tokens.continuedRows) if (rows[row]) rows[row] = ' '.repeat(column + 1) + rows[row];
  return `${rows.join('\n')}\n`;
}
