import { lookup } from '../api/objects.ts';
import { quote } from '../api/quote.ts';
import type { Invocation } from './command.ts';
import { GLOBAL_FLAGS } from './common-flags.ts';
import { ExitError, formatFailures, isFailure, requireServer, usageError } from './errors.ts';
import { type FoundCommand, findCommand } from './find-command.ts';
import { FlagError, type Flags, type ParsedArguments, parseArguments } from './flags.ts';
import type { Host, Program } from './host.ts';
import { readKubeconfig } from './kubeconfig.ts';

async function parseLine({ command, names, rest }: FoundCommand): Promise<ParsedArguments<typeof GLOBAL_FLAGS>> {
  try {
    return parseArguments(rest, { ...GLOBAL_FLAGS, ...command?.flags });
  } catch (error) {
    throw error instanceof FlagError ? (await import('./unknown.ts')).flagFailure(names, error) : error;
  }
}

function contextNamespace({ cluster }: Host, chosen: string): string {
  const { current, contexts } = readKubeconfig(cluster);
  const context = lookup(contexts, chosen || current);
  if (!context && chosen)
    throw new ExitError(`Error in configuration: context was not found for specified context: ${chosen}`);
  return context?.namespace || 'default';
}

async function run(argv: readonly string[], host: Host, outcome: Pick<Invocation, 'fail' | 'texts'>): Promise<void> {
  const found = await findCommand(argv);
  const { command, names, next } = found;
  if (!command && next === 'help') {
    const topic = argv.filter((arg) => arg !== next);
    const complaint = await (await import('./unknown.ts')).unknownHelpTopic(topic);
    return complaint ? host.err(complaint) : run([...topic, '--help'], host, outcome);
  }
  if (next !== undefined && (!command || command.subcommands)) {
    (await import('./unknown.ts')).checkCommandWord(names, next, argv);
  }
  const path = ['kubectl', ...names].join(' ');
  const { flags, given, args, dashAt } = await parseLine(found);
  if (flags.help || !command?.run) {
    if (!flags.help && args.length > 0) throw usageError({ path }, `unknown command ${quote(args.join(' '))}`);
    const text = await (await import('./help.ts')).helpText(path, command);
    if (flags.help || !command) return host.out(text);
    throw new ExitError(text);
  }

  const fallback = contextNamespace(host, flags.context);
  const warned = new Set<string>();
  const call: Invocation<Flags> = {
    host,
    cluster: host.cluster,
    path,
    args,
    dashAt,
    flags,
    given,
    namespace: flags.namespace || fallback,
    explicitNamespace: flags.namespace !== '',
    ...outcome,
    warn(message) {
      if (!warned.has(message)) host.err(`Warning: ${message}\n`);
      warned.add(message);
    },
  };
  if (!command.offline && !call.flags.local && call.flags['dry-run'] !== 'client') requireServer(host.cluster);
  await command.run(call);
}

export const kubectl: Program = async (argv, host) => {
  const failures: Error[] = [];
  function fail(error: unknown): void {
    if (error instanceof AggregateError) for (const each of error.errors) fail(each);
    else if (isFailure(error)) failures.push(error);
    else throw error;
  }
  const texts = new Map<string, string>();
  await run(argv, host, { fail, texts }).catch(fail);
  // The command may have written a scheduler's code, which runs as soon as the cluster settles.
  await host.cluster.customSchedulers.load();
  const [first] = failures;
  if (!first) return 0;
  const hints = texts.size > 0 ? (await import('./hints.ts')).hintsFor(failures, texts) : '';
  const text = formatFailures(failures) + hints;
  if (text !== '') host.err(text);
  return first instanceof ExitError ? first.status : ((await findCommand(argv)).command?.failureStatus ?? 1);
};
