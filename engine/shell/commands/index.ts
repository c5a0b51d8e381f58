import { kubectl } from '../../kubectl/index.ts';
import type { HostCommand } from '../host.ts';
import { date } from './date.ts';
import { docker } from './docker.ts';
import { sleep } from './sleep.ts';
import { ssh } from './ssh.ts';
import { uniq } from './uniq.ts';

/** The commands that the shell adds to just-bash's own, or replaces. */
export const COMMANDS: ReadonlyMap<string, HostCommand> = new Map(
  Object.entries({ kubectl, k: kubectl, date, docker, sleep, ssh, uniq }),
);
