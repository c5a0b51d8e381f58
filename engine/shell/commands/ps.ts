import { hash } from '../../sim/random.ts';
import { START_TIME } from '../../sim/simulation.ts';
import { type HostCommand, notSimulated, type ShellHost } from '../host.ts';
import { KUBELET_COMMAND, KUBELET_PID } from '../kubelet-service.ts';

interface Process {
  readonly pid: number;
  readonly startedAt: number;
  readonly command: string;
}

function processes({ cluster: { machines }, hostname }: ShellHost): Process[] {
  const machine = machines.get(hostname);
  const daemon = (pid: number, command: string): Process => ({ pid, startedAt: START_TIME, command });
  const containers = machine ? machines.containers(hostname).filter(({ isRunning }) => isRunning) : [];
  return [
    daemon(1, '/sbin/init'),
    ...(machine ? [daemon(640, '/usr/bin/containerd')] : []),
    ...(machine?.isKubeletRunning ? [daemon(KUBELET_PID, KUBELET_COMMAND)] : []),
    ...containers.map(({ id, name, command, createdAt }) => ({
      pid: 1000 + (hash(0, id) % 30_000),
      startedAt: createdAt,
      command: command.join(' ') || name,
    })),
  ].sort((a, b) => a.pid - b.pid);
}

const clockTime = (ms: number): string => new Date(ms).toISOString().slice(11, 16);

/** Processes use no CPU or memory here, so those columns are 0. */
export const ps: HostCommand = async (args, host) => {
  const style = args.join('').replaceAll('w', '');
  if (/^-?(aux|axu|uax)$/.test(style)) {
    host.out('USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND\n');
    for (const { pid, startedAt, command } of processes(host)) {
      host.out(
        `root${String(pid).padStart(12)}  0.0  0.0      0     0 ?        Ssl  ${clockTime(startedAt)}   0:00 ${command}\n`,
      );
    }
  } else if (/^-(ef|fe|aef|eaf|e-f)$/.test(style)) {
    host.out('UID          PID    PPID  C STIME TTY          TIME CMD\n');
    for (const { pid, startedAt, command } of processes(host)) {
      host.out(
        `root${String(pid).padStart(12)}       ${pid === 1 ? 0 : 1}  0 ${clockTime(startedAt)} ?        00:00:00 ${command}\n`,
      );
    }
  } else return notSimulated(host, ['ps', ...args].join(' '), 'ps aux and ps -ef are');
  return 0;
};

export const pgrep: HostCommand = async (args, host) => {
  const flags = args.filter((arg) => arg.startsWith('-')).join('');
  const [name = '', ...more] = args.filter((arg) => !arg.startsWith('-'));
  if (/[^-afl]/.test(flags) || more.length > 0 || !/^[\w/-]+$/.test(name)) {
    return notSimulated(host, ['pgrep', ...args].join(' '), 'it takes -a, -f, -l and a part of a name');
  }
  const found = processes(host)
    .map((process) => ({ ...process, program: /[^/ ]*(?= |$)/.exec(process.command)?.[0].slice(0, 15) ?? '' }))
    .filter(({ command, program }) => (flags.includes('f') ? command : program).includes(name));
  for (const { pid, command, program } of found) {
    host.out(`${pid}${flags.includes('a') ? ` ${command}` : flags.includes('l') ? ` ${program}` : ''}\n`);
  }
  return found.length > 0 ? 0 : 1;
};
