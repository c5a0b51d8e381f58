// kube-scheduler as a program: what it makes of its flags and its file when it starts.
import { quote } from '../api/quote.ts';
import { klogLine } from '../sim/logs.ts';
import { flagIn, type Launch, type Process, type Surroundings } from '../sim/processes.ts';
import { ConfigError, readSchedulerConfig, type SchedulerConfig } from './config/index.ts';
import { ConfigPanic } from './config/validate-args.ts';
import { DEFAULT_PROFILE } from './profile.ts';

const WITHOUT_FILE: SchedulerConfig = { configuration: {}, profiles: [DEFAULT_PROFILE] };
const NO_CREDENTIALS =
  'invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable';
const REST = '(of what a scheduler logs, only errors at its start and leader election are simulated)';
const MAX_REMEMBERED = 32;

/** By text, since every fork of a cluster asks again. */
const remembered = new Map<string, SchedulerConfig>();

export function configOf({ config }: Pick<Process, 'config'>): SchedulerConfig {
  if (config === undefined) return WITHOUT_FILE;
  const known = remembered.get(config) ?? readSchedulerConfig(config);
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(config, known);
  return known;
}

/** The Lease that a scheduler must hold to work, if it needs one. These flags win over the file. */
export function leaseOf(process: Pick<Process, 'args' | 'config'>): string | undefined {
  const { args } = process;
  const {
    leaderElect = true,
    resourceNamespace = 'kube-system',
    resourceName = 'kube-scheduler',
  } = configOf(process).configuration.leaderElection ?? {};
  const flag = args.findLast((arg) => /^--leader-elect(=|$)/.test(arg));
  if (flag ? /=(0|f|false)$/i.test(flag) : !leaderElect) return undefined;
  const namespace = flagIn(args, 'leader-elect-resource-namespace') ?? resourceNamespace;
  return `${namespace}/${flagIn(args, 'leader-elect-resource-name') ?? resourceName}`;
}

/** With `--config`, the `--kubeconfig` flag is ignored: the file names one, or the pod's ServiceAccount serves. */
function checkCredentials({ configuration }: SchedulerConfig, args: readonly string[], around: Surroundings): void {
  const path = configuration.clientConnection?.kubeconfig;
  if (path && !around.isMounted(path)) throw new ConfigError(`stat ${path}: no such file or directory`);
  if (!path && !around.hasServiceAccount && !flagIn(args, 'master')) throw new ConfigError(NO_CREDENTIALS);
}

function notesOn({ configuration, profiles }: SchedulerConfig): string[] {
  return [
    ...(configuration.extenders ? ['extenders are not simulated: none is called'] : []),
    ...profiles.flatMap(({ schedulerName, notSimulated }) => notSimulated.map((note) => `${schedulerName}: ${note}`)),
    'access control is not simulated: this scheduler may do anything, whatever its roles',
  ];
}

function failure({ message }: ConfigError, now: number): string[] {
  const [first, ...rest] = message.includes('\n')
    ? ['<', ...message.split('\n').map((line) => `\t${line}`), ' >']
    : [quote(message)];
  return [klogLine(now, 'E', 'run.go:72', `"command failed" err=${first}`), ...rest];
}

export function launchScheduler(args: readonly string[], around: Surroundings, now: number): Launch {
  const path = flagIn(args, 'config');
  if (!path) return { output: [REST] };
  try {
    const config = around.readFile(path);
    if (config === undefined) throw new ConfigError(`open ${path}: no such file or directory`);
    const parsed = configOf({ config });
    checkCredentials(parsed, args, around);
    return { config, output: [REST, ...notesOn(parsed).map((note) => `(${note})`)] };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    if (!(error instanceof ConfigPanic)) return { exitCode: 1, output: failure(error, now) };
    const hint = '(the stack trace is not simulated: RequestedToCapacityRatio needs requestedToCapacityRatio.shape)';
    return { exitCode: 2, output: [error.message, hint] };
  }
}
