// What is simulated and what is not, read from the engine, for the `supported` page and for docs/supported.md.
import { getCommandNames } from 'just-bash/browser';
import { compareStrings } from '#engine/api/objects.ts';
import type { Command } from '#engine/kubectl/command.ts';
import { GLOBAL_FLAGS } from '#engine/kubectl/common-flags.ts';
import { loadCommands } from '#engine/kubectl/find-command.ts';
import type { Flags } from '#engine/kubectl/flags.ts';
import { REAL_COMMANDS } from '#engine/kubectl/generated/catalog.ts';
import { flagSyntax } from '#engine/kubectl/help.ts';
import { inGroup } from '#engine/kubectl/kinds.ts';
import { servedTypes } from '#engine/kubectl/served-types.ts';
import { testKubectl } from '#engine/kubectl/testing.ts';
import { COMMANDS } from '#engine/shell/commands/index.ts';
import { UNSIMULATED } from '#engine/shell/commands/unsimulated.ts';

export interface Support<T = string> {
  readonly simulated: readonly T[];
  readonly missing: readonly string[];
}

export interface FlagRow {
  readonly name: string;
  readonly syntax: string;
  readonly help: string;
}

export interface CommandRow {
  /** The words after `kubectl`. */
  readonly path: string;
  readonly usage: string;
  readonly summary: string;
  readonly flags: Support<FlagRow>;
}

export interface KindRow {
  readonly kind: string;
  readonly apiVersion: string;
  readonly shortNames: readonly string[];
}

export interface SupportTable {
  readonly commands: Support<CommandRow>;
  readonly globalFlags: Support<FlagRow>;
  readonly formats: Support;
  readonly kinds: Support<KindRow>;
  /** Besides bash's own words, such as `cd` and `for`. */
  readonly programs: Support & { readonly tools: readonly string[] };
}

function realWords(path: string, list: 'flags' | 'formats'): string[] {
  return REAL_COMMANDS[path]?.[list].split(' ').filter(Boolean) ?? [];
}

function flagSupport(path: string, flags: Flags = {}): Support<FlagRow> {
  return {
    simulated: Object.entries(flags)
      .map(([name, flag]) => ({ name: `--${name}`, syntax: flagSyntax(name, flag), help: flag.help }))
      .sort((a, b) => compareStrings(a.name, b.name)),
    missing: realWords(path, 'flags').filter((flag) => flag.startsWith('--') && !(flag.slice(2) in flags)),
  };
}

function withDescendants(command: Command, parent = ''): [path: string, command: Command][] {
  const path = `${parent}${command.name}`;
  return [[path, command], ...(command.subcommands ?? []).flatMap((child) => withDescendants(child, `${path} `))];
}

async function commandSupport(): Promise<Support<CommandRow>> {
  const commands = new Map((await loadCommands()).flatMap((command) => withDescendants(command)));
  const hasSimulatedParent = (path: string): boolean => !path.includes(' ') || commands.has(path.replace(/ \S+$/, ''));
  return {
    simulated: [...commands]
      .filter(([, command]) => command.run)
      .map(([path, { usage = '', summary, flags }]) => ({ path, usage, summary, flags: flagSupport(path, flags) }))
      .sort((a, b) => compareStrings(a.path, b.path)),
    missing: Object.keys(REAL_COMMANDS)
      .filter((path) => path !== '' && !commands.has(path) && hasSimulatedParent(path))
      .sort(),
  };
}

/** No list of formats is declared, so `get` is asked about each real one. */
async function formatSupport(): Promise<Support> {
  const kubectl = testKubectl();
  const [simulated, missing]: [string[], string[]] = [[], []];
  for (const format of realWords('get', 'formats').sort()) {
    const { err } = await kubectl(['get', 'nodes', '-o', format]);
    (err.includes('not simulated') ? missing : simulated).push(format);
  }
  return { simulated, missing };
}

async function kindSupport(): Promise<Support<KindRow>> {
  const types = (await servedTypes()).filter(({ isPreferred }) => isPreferred);
  types.sort((a, b) => compareStrings(a.kind, b.kind));
  const simulated = types.filter(({ isSimulated }) => isSimulated);
  return {
    simulated: simulated.map(({ kind, apiVersion, shortNames }) => ({ kind, apiVersion, shortNames })),
    missing: types
      .filter(({ isSimulated }) => !isSimulated)
      .map(({ kind, apiVersion }) => (simulated.some((each) => each.kind === kind) ? inGroup(kind, apiVersion) : kind)),
  };
}

function programSupport(): SupportTable['programs'] {
  const own = [...COMMANDS.keys()].sort();
  const isMissing = (name: string): boolean => COMMANDS.get(name) === UNSIMULATED[name];
  return {
    simulated: own.filter((name) => !isMissing(name)),
    tools: getCommandNames()
      .filter((name) => !COMMANDS.has(name))
      .sort(),
    missing: own.filter(isMissing),
  };
}

export async function supportTable(): Promise<SupportTable> {
  return {
    commands: await commandSupport(),
    globalFlags: flagSupport('', GLOBAL_FLAGS),
    formats: await formatSupport(),
    kinds: await kindSupport(),
    programs: programSupport(),
  };
}
