/**
 * just-bash collects a script's stdout and stderr apart and returns them at the end. To show output in order and
 * as it happens, each command is given redirections to the terminal's two devices, wherever the script's own
 * pipes and redirections leave a stream pointing there.
 *
 * A function or a host command learns where its caller's streams point from variables, set for that one call and
 * named after the callee. Code that is not rewritten (`eval`, `source`) sets none, so its output is collected.
 */
import { LOOP_TURN, type Stream, TERMINAL } from './devices.ts';
import { isLoop, loopKind } from './loops.ts';
import { filtersAfter } from './piped-watch.ts';
import {
  type Command,
  literal,
  plainText,
  type Redirection,
  type SimpleCommand,
  type Statement,
  statement,
  variable,
  type Word,
} from './syntax.ts';

/** Either text known now, or the variable that holds it when the command runs. */
type Value = string | { readonly variable: string };

/** `out` and `err` are a terminal device, or empty for a collected stream. `merged` is set after `2>&1`. */
interface Routes {
  readonly out: Value;
  readonly err: Value;
  readonly merged: Value;
}

const SPARE_DESCRIPTOR = 99;
const FIELDS = ['out', 'err', 'merged'] as const;
const TO_TERMINAL: Routes = { out: TERMINAL.stdout, err: TERMINAL.stderr, merged: '' };
const variableName = (callee: string, field: keyof Routes | 'filters'): string => `__route_${field}_${callee}`;
/** These would list the variables, or make them last. */
const SEES_VARIABLES = new Set(['env', 'printenv', 'set', 'export', 'declare', 'typeset', 'local', 'readonly']);

/** Builtins that are run often and never look at the variables. */
const PLAIN_BUILTINS = new Set(['echo', 'printf', 'read', 'test', '[', ':', 'true', 'false']);

function wordFor(value: Value, fallback: Word = literal('')): Word {
  if (typeof value !== 'string') return variable(value.variable, fallback);
  return value ? literal(value) : fallback;
}

const append = (fd: number, target: Word): Redirection => ({ type: 'Redirection', fd, operator: '>>', target });

const piped = (routes: Routes): Routes => ({ out: '', err: routes.err, merged: '' });

function redirected(routes: Routes, redirections: readonly Redirection[]): Routes {
  const [out, err] = [{ to: routes.out }, { to: routes.err }];
  const descriptors = new Map<string, { to: Value }>([
    ['1', out],
    ['2', err],
  ]);
  for (const { fd, operator, target } of redirections) {
    if (target.type === 'HereDoc' || !operator.includes('>') || operator === '<>') continue;
    const text = plainText(target) ?? '';
    const copied = operator === '>&' ? text : { '/dev/stdout': '1', '/dev/stderr': '2' }[text];
    const destination = descriptors.get(copied ?? '') ?? { to: '' };
    descriptors.set(String(fd ?? 1), destination);
    const isBoth = operator.startsWith('&') || (operator === '>&' && fd === null && !/^(\d+|-)$/.test(text));
    if (isBoth) descriptors.set('2', destination);
  }
  const [first = out, second = err] = [descriptors.get('1'), descriptors.get('2')];
  if (first === out && second === err) return routes;
  return { out: first.to, err: second.to, merged: first === second ? '/dev/stdout' : '' };
}

function redirectionsFor({ out, err, merged }: Routes): Redirection[] {
  return [
    ...(out ? [append(1, wordFor(out, literal('/dev/stdout')))] : []),
    ...(err || merged ? [append(2, wordFor(err, wordFor(merged, literal('/dev/stderr'))))] : []),
  ];
}

function routeSimpleCommand(command: SimpleCommand, routes: Routes): void {
  const name = plainText(command.name);
  const callee = name === 'command' ? plainText(command.args[0]) : name;
  if (callee && !SEES_VARIABLES.has(callee) && !PLAIN_BUILTINS.has(callee)) {
    for (const field of FIELDS) {
      const [name, value] = [variableName(callee, field), wordFor(routes[field])];
      command.assignments.push({ type: 'Assignment', name, value, append: false, array: null });
    }
  }
  command.redirections.push(...redirectionsFor(routes));
}

/** `exec` with only redirections, which then hold for the commands after it. */
function isBareExec(command: Command): boolean {
  return command.type === 'SimpleCommand' && plainText(command.name) === 'exec' && command.args.length === 0;
}

function bodiesOf(command: Command): Statement[][] {
  switch (command.type) {
    case 'If':
      return [...command.clauses.flatMap(({ condition, body }) => [condition, body]), command.elseBody ?? []];
    case 'While':
    case 'Until':
      return [command.condition, command.body];
    case 'Case':
      return command.items.map(({ body }) => body);
    case 'For':
    case 'CStyleFor':
    case 'Subshell':
    case 'Group':
      return [command.body];
    default:
      return [];
  }
}

function routeSubstitutions(tree: unknown, routes: Routes): void {
  if (typeof tree !== 'object' || tree === null) return;
  const node = tree as Word['parts'][number] | Statement;
  const isRead =
    node.type === 'CommandSubstitution' || (node.type === 'ProcessSubstitution' && node.direction === 'input');
  if (isRead) routeStatements(node.body.statements, piped(routes));
  else if (node.type !== 'Statement') for (const child of Object.values(tree)) routeSubstitutions(child, routes);
}

function routeCommand(command: Command, outer: Routes): void {
  if (command.type === 'FunctionDef') {
    const from = (field: keyof Routes): Value => ({ variable: variableName(command.name, field) });
    const caller = { out: from('out'), err: from('err'), merged: from('merged') };
    routeCommand(command.body, redirected(caller, command.redirections));
    return;
  }
  routeSubstitutions(command, outer);
  if (isBareExec(command)) return;
  const routes = redirected(outer, command.redirections);
  // After an enclosing `2>&1`, the command's own `>&2` means the merged stream.
  if (routes !== outer) command.redirections.unshift(...redirectionsFor({ out: '', err: '', merged: outer.merged }));
  if (command.type === 'SimpleCommand') routeSimpleCommand(command, routes);
  for (const body of bodiesOf(command)) routeStatements(body, routes);
  if (isLoop(command)) {
    const redirections = [append(SPARE_DESCRIPTOR, literal(LOOP_TURN[loopKind(command)]))];
    command.body = [statement({ type: 'Group', body: command.body, redirections })];
  }
}

function tellOfFilters(commands: readonly Command[]): void {
  const [[first], value] = [commands, filtersAfter(commands)];
  const callee = value && first?.type === 'SimpleCommand' && plainText(first.name);
  if (!callee || SEES_VARIABLES.has(callee)) return;
  first.assignments.push({
    type: 'Assignment',
    name: variableName(callee, 'filters'),
    value,
    append: false,
    array: null,
  });
}

function routeStatements(statements: readonly Statement[], initial: Routes): void {
  let routes = initial;
  for (const { commands, pipeStderr } of statements.flatMap(({ pipelines }) => pipelines)) {
    if (routes.out === TERMINAL.stdout) tellOfFilters(commands);
    commands.forEach((command, index) => {
      const isLast = index === commands.length - 1;
      const intoPipe = pipeStderr?.[index] ? { out: '', err: '', merged: '/dev/stdout' } : piped(routes);
      routeCommand(command, isLast ? routes : intoPipe);
      if (isBareExec(command)) routes = redirected(routes, command.redirections);
    });
  }
}

/** Rewrites a script, in place, so that what it does not pipe or redirect goes straight to the terminal. */
export function routeToTerminal(statements: readonly Statement[]): void {
  routeStatements(statements, TO_TERMINAL);
}

/** Where a running command's streams point: at a stream of the terminal, or, if undefined, at its result. */
export function routesOf(
  command: string,
  env: ReadonlyMap<string, string>,
): { out?: Stream; err?: Stream; merged: boolean; filters?: string } {
  const aliases = [...env]
    .filter(([key, value]) => key.startsWith('BASH_ALIAS_') && /^([\w-]+)[^|&;<>`(]*$/.exec(value)?.[1] === command)
    .map(([key]) => key.slice('BASH_ALIAS_'.length));
  const callee = [command, ...aliases].find((name) => env.has(variableName(name, 'out'))) ?? command;
  const [out, err, merged] = FIELDS.map((field) => env.get(variableName(callee, field)));
  const streamOf = (device?: string): Stream | undefined =>
    device ? (device === TERMINAL.stdout ? 'stdout' : 'stderr') : undefined;
  return {
    out: streamOf(out),
    err: streamOf(err),
    merged: Boolean(merged),
    filters: env.get(variableName(callee, 'filters')),
  };
}

export const isRouteVariable = (name: string): boolean => name.startsWith('__route_');

/** `set -x` would show the variables. */
export const withoutRouteTraces = (text: string): string => text.replace(/^\++ __route_.*\n/gm, '');
