import { deployScheduler } from '../../kubectl/deploy-scheduler.ts';
import { kubectl } from '../../kubectl/index.ts';
import type { HostCommand } from '../host.ts';
import { bash } from './bash.ts';
import { crictl } from './crictl.ts';
import { date } from './date.ts';
import { docker } from './docker.ts';
import { EDITORS } from './editors.ts';
import { HABITS } from './habits.ts';
import { hostname } from './hostname.ts';
import { journalctl } from './journalctl.ts';
import { pgrep, ps } from './ps.ts';
import { scp } from './scp.ts';
import { sleep } from './sleep.ts';
import { ssh } from './ssh.ts';
import { sudo } from './sudo.ts';
import { service, systemctl } from './systemctl.ts';
import { timeout } from './timeout.ts';
import { uniq } from './uniq.ts';
import { UNSIMULATED } from './unsimulated.ts';
import { watch } from './watch.ts';

const why: HostCommand = async (args, host) => (await import('../../explain/why.ts')).why(args, host);

const whatIf: HostCommand = async (args, host) =>
  (await import('../../explain/what-if/command.ts')).whatIfCommand(args, host);

const whoami: HostCommand = async (_, host) => {
  host.out('root\n');
  return 0;
};

const clear: HostCommand = async (_, host) => {
  host.clearScreen();
  return 0;
};

/** The commands that the shell adds to just-bash's own, or replaces. */
export const COMMANDS: ReadonlyMap<string, HostCommand> = new Map(
  Object.entries({
    ...UNSIMULATED,
    ...EDITORS,
    ...HABITS,
    kubectl,
    k: kubectl,
    why,
    'what-if': whatIf,
    'deploy-scheduler': deployScheduler,
    sh: bash,
    bash,
    clear,
    crictl,
    date,
    docker,
    hostname,
    journalctl,
    pgrep,
    ps,
    scp,
    service,
    sleep,
    ssh,
    sudo,
    systemctl,
    timeout,
    uniq,
    watch,
    whoami,
  }),
);
