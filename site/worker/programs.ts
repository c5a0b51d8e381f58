import { lookup } from '#engine/api/objects.ts';
import { SECOND } from '#engine/api/time.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import { type Files, type Host, jumpingClock, type Program } from '#engine/kubectl/host.ts';
import { kubectl } from '#engine/kubectl/index.ts';
import { type Command, formatCommand, toInvocation } from './command.ts';

export interface CommandResult {
  /** As it would be typed. */
  readonly command: string;
  /** Standard output and standard error, in order. */
  readonly output: string;
  readonly status: number;
}

function unsupported(...argv: string[]): never {
  throw new Error(`a control cannot run "${formatCommand(argv)}": see docs/widgets.md`);
}

const docker: Program = async (args, { cluster }) => {
  const [noun, verb, , node = ''] = args;
  const isKnown = noun === 'network' && (verb === 'connect' || verb === 'disconnect') && cluster.machines.get(node);
  if (!isKnown) unsupported('docker', ...args);
  cluster.machines.setConnected(node, verb === 'connect');
  return 0;
};

const ssh: Program = async (args, { cluster: { machines }, stdin, out, err }) => {
  const [node = '', program, first = '', second = ''] = args;
  const machine = machines.get(node) ?? unsupported('ssh', ...args);
  if (!machine.isConnected) {
    err(`ssh: connect to host ${node} port 22: Connection timed out\n`);
    return 255;
  }
  if (program === 'systemctl' && second === 'kubelet' && ['stop', 'start', 'restart'].includes(first)) {
    if (first !== 'start') machines.stopKubelet(node);
    if (first !== 'stop') machines.startKubelet(node);
  } else if (program === 'tee') {
    const text = new TextDecoder().decode(stdin);
    machines.writeFile(node, first, text);
    out(text);
  } else if (program === 'mv' || program === 'cp' || program === 'rm') {
    const text = lookup(machine.files, first);
    if (text === undefined) {
      err(`${program}: cannot ${program === 'rm' ? 'remove' : 'stat'} '${first}': No such file or directory\n`);
      return 1;
    }
    if (program !== 'cp') machines.removeFile(node, first);
    const target = second.endsWith('/') ? second + first.slice(first.lastIndexOf('/') + 1) : second;
    if (program !== 'rm') machines.writeFile(node, target, text);
  } else unsupported('ssh', ...args);
  return 0;
};

const sleep: Program = async ([seconds = ''], { clock }) => {
  if (!/^\d+$/.test(seconds)) unsupported('sleep', seconds);
  await clock.waitUntil(() => false, Number(seconds) * SECOND);
  return 0;
};

const why: Program = async (args, host) => (await import('#engine/explain/why.ts')).why(args, host);

const deployScheduler: Program = async (args, host) =>
  (await import('#engine/kubectl/deploy-scheduler.ts')).deployScheduler(args, host);

/** The few commands that controls need, so that a click does not load bash. */
const PROGRAMS: Readonly<Record<string, Program>> = {
  kubectl,
  why,
  'deploy-scheduler': deployScheduler,
  docker,
  ssh,
  sleep,
};

export async function runCommand(cluster: Cluster, files: Files, command: Command): Promise<CommandResult> {
  const { argv, stdin = '' } = toInvocation(command);
  const [name = '', ...args] = argv;
  let output = '';
  const write = (text: string): void => {
    output += text;
  };
  const clock = jumpingClock(cluster);
  const host: Host = { cluster, files, clock, stdin: new TextEncoder().encode(stdin), out: write, err: write };
  const status = await (lookup(PROGRAMS, name) ?? unsupported(...argv))(args, host);
  cluster.sim.settle();
  return { command: formatCommand(command), output, status };
}
