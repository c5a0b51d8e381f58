import { journalOf } from '../../kubelet/fleet.ts';
import type { Machine } from '../../kubelet/index.ts';
import { fail, type HostCommand, notSimulated, type ShellHost } from '../host.ts';
import {
  isKubeletUnit,
  journalLine,
  KUBELET_COMMAND,
  KUBELET_PID,
  SYSTEMD,
  UNIT_FILES,
  unitState,
} from '../kubelet-service.ts';

const UNIT = 'kubelet.service - kubelet: The Kubernetes Node Agent';
const NOT_ACTIVE = 3;
const JOURNAL_LINES = 10;
const VERBS = ['start', 'stop', 'restart', 'status', 'is-active', 'enable', 'is-enabled', 'cat'];
const ACTIVE_LINE = {
  active: 'active (running)',
  activating: 'activating (auto-restart) (Result: exit-code)',
  inactive: 'inactive (dead)',
};

function status(machine: Machine, host: ShellHost): string {
  const state = unitState(machine);
  const journal = host.cluster.machines.journal(machine.name).slice(-JOURNAL_LINES);
  const process = `   Main PID: ${KUBELET_PID} (kubelet)
     CGroup: /system.slice/kubelet.service
             └─${KUBELET_PID} ${KUBELET_COMMAND}
`;
  return `${state === 'inactive' ? '○' : '●'} ${UNIT}
     Loaded: loaded (/usr/lib/systemd/system/kubelet.service; enabled; preset: enabled)
     Active: ${ACTIVE_LINE[state]}
       Docs: https://kubernetes.io/docs/
${state === 'active' ? process : ''}${journal.length > 0 ? '\n' : ''}${journal.map((line) => journalLine(machine.name, line)).join('')}`;
}

export const systemctl: HostCommand = async (args, host) => {
  const flag = args.find(
    (arg) => arg.startsWith('-') && !['--no-pager', '-l', '--full', '-q', '--quiet', '--now'].includes(arg),
  );
  if (flag) return notSimulated(host, `systemctl ${flag}`);
  const [verb = 'list-units', ...units] = args.filter((arg) => !arg.startsWith('-'));
  // No unit file can change here, so there is never anything to reload.
  if (verb === 'daemon-reload') return 0;
  if (!VERBS.includes(verb)) return notSimulated(host, `systemctl ${verb}`, `${VERBS.join(', ')} are`);
  if (units.length === 0 || !units.every(isKubeletUnit)) {
    return notSimulated(host, ['systemctl', verb, ...units].join(' '), 'the only unit here is kubelet');
  }
  const { machines, sim } = host.cluster;
  const machine = machines.get(host.hostname);
  if (!machine) return fail(host, `systemctl: ${host.hostname} runs no kubelet; ssh to a node first`, 5);
  // The unit is enabled from the start, and no node reboots.
  if (verb === 'is-enabled') host.out('enabled\n');
  if (verb === 'cat') host.out(UNIT_FILES);
  const starts = verb === 'start' || (verb === 'enable' && args.includes('--now'));
  const log = (change: string): void => sim.logs.write(journalOf(machine.name), `${SYSTEMD}${change} ${UNIT}.`);
  if ((verb === 'stop' || verb === 'restart') && unitState(machine) !== 'inactive') {
    machines.stopKubelet(machine.name);
    log('Stopped');
  }
  if (verb === 'restart' || (starts && !machine.isKubeletRunning)) {
    log('Started');
    machines.startKubelet(machine.name);
  }
  if (verb !== 'status' && verb !== 'is-active') return 0;
  if (verb === 'status') host.out(status(machine, host));
  else if (!args.includes('-q') && !args.includes('--quiet')) host.out(`${unitState(machine)}\n`);
  return machine.isKubeletRunning ? 0 : NOT_ACTIVE;
};

export const service: HostCommand = async ([unit, verb], host) =>
  unit && verb
    ? systemctl([verb, unit], host)
    : fail(host, 'Usage: service < option > | --status-all | [ service_name [ command | --full-restart ] ]');
