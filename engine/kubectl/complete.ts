// What Tab offers on a kubectl line. It is derived from each command's flags and usage, so a new command needs nothing.
import type { Kind } from '../api/types/index.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { COMMANDS } from './commands/index.ts';
import { GLOBAL_FLAGS } from './common-flags.ts';
import { findCommand } from './find-command.ts';
import { bareValue, FlagError, type Flags, type ParsedArguments, parseArguments } from './flags.ts';
import { findKind, SIMULATED_TYPES } from './kinds.ts';
import { currentNamespace, readKubeconfig } from './kubeconfig.ts';

/** Whole words, of which the caller keeps those that start as typed. `paths` asks for file names instead. */
export type Choices = readonly string[] | 'paths';

/** As a real cluster's completion does, it offers no name while the API server is down. */
export function namesOf(cluster: Cluster, kind: Kind | undefined, namespace = currentNamespace(cluster)): string[] {
  if (!kind || !cluster.api.isUp) return [];
  return [...cluster.store.all(kind).values()]
    .filter(({ metadata }) => !metadata.namespace || metadata.namespace === namespace)
    .map(({ metadata }) => metadata.name);
}

function flagValues(cluster: Cluster, name: string, flags: Flags): Choices {
  if (name === 'filename') return 'paths';
  if (name === 'namespace') return namesOf(cluster, 'Namespace');
  if (name === 'context') return Object.keys(readKubeconfig(cluster).contexts);
  if (name === 'dry-run') return ['client', 'none', 'server'];
  if (name === 'sort-by' && !flags.output) return ['cpu', 'memory'];
  if (name === 'output' && flags.output?.default === 'plaintext') return ['plaintext'];
  if (name === 'output') return ['json', 'jsonpath=', 'name', 'yaml', ...('sort-by' in flags ? ['wide'] : [])];
  return [];
}

/** What was typed so far, or nothing if a flag in it is wrong. */
function parseSoFar(rest: readonly string[], flags: Flags): ParsedArguments<Flags> | undefined {
  try {
    return parseArguments(rest, flags);
  } catch (error) {
    if (error instanceof FlagError) return undefined;
    throw error;
  }
}

function objectChoices(cluster: Cluster, usage: string, typed: ParsedArguments<Flags>, word: string): string[] {
  const { args, flags } = typed;
  const names = (kind: Kind | undefined): string[] => namesOf(cluster, kind, String(flags.namespace) || undefined);
  const [type = '', name] = word.split('/');
  if (name !== undefined) return names(findKind(type)).map((each) => `${type}/${each}`);
  if (usage === 'NODE' || usage === '[NODE]') return names('Node');
  if (usage.startsWith('node ')) return [['node'], names('Node')][args.length] ?? [];
  if (/[([]POD/.test(usage)) return args.length === 0 ? names('Pod') : [];
  if (!/^(--\S+ )?\(?TYPE/.test(usage)) return [];
  const [first, ...chosen] = args;
  if (first !== undefined) return names(findKind(first)).filter((each) => !chosen.includes(each));
  const earlier = word.slice(0, word.lastIndexOf(',') + 1);
  return SIMULATED_TYPES.map(({ plural }) => earlier + plural);
}

/** The next step of a path such as `pod.spec.tol`. */
async function fieldChoices(word: string): Promise<string[]> {
  const { fieldsOf, findField } = await import('./commands/explain/fields.ts');
  const [type = '', ...path] = word.split('.').slice(0, -1);
  const kind = findKind(type) ?? '';
  const struct = path.length > 0 ? findField(kind, path)?.element : kind;
  return fieldsOf(struct ?? '').map(({ name }) => [type, ...path, name].join('.'));
}

/** `argv` is what stands between `kubectl` and the word being typed. */
export async function completeKubectl(cluster: Cluster, argv: readonly string[], word: string): Promise<Choices> {
  const { command, rest, next } = await findCommand(argv);
  const flags: Flags = { ...GLOBAL_FLAGS, ...command?.flags };
  const named = (text?: string): string | undefined =>
    Object.keys(flags).find((name) => text === `--${name}` || text === `-${flags[name]?.short}`);
  if (rest.includes('--')) return [];

  const previous = named(argv.at(-1));
  const flag = previous && flags[previous];
  if (flag && bareValue(flag) === undefined) return flagValues(cluster, previous, flags);
  if (word.startsWith('-')) {
    const [head, value] = word.split('=');
    if (value === undefined) return Object.keys(flags).map((name) => `--${name}`);
    const values = flagValues(cluster, named(head) ?? '', flags);
    return values === 'paths' ? values : values.map((each) => `${head}=${each}`);
  }
  if (!command) return next === undefined ? Object.keys(COMMANDS) : [];
  if (command.subcommands) return next === undefined ? command.subcommands.map(({ name }) => name) : [];
  if (command.name === 'explain' && word.includes('.')) return fieldChoices(word);
  const typed = parseSoFar(rest, flags);
  return typed ? objectChoices(cluster, command.usage ?? '', typed, word) : [];
}
