import { SECOND } from '../../api/time.ts';
import { fail, type HostCommand, notSimulated, type ShellHost } from '../host.ts';

export const SSH_FAILURE = 255;
/** How long Linux retries a TCP connection by default. */
const CONNECT_TIMEOUT = 127 * SECOND;

export interface SshOptions {
  readonly operands: readonly string[];
  readonly switches: string;
  readonly timeout: number;
  readonly unknown?: string;
}

/** Reads the options before the first operand. Keys, ports and users are accepted: every login is root's. */
export function parseSshOptions(args: readonly string[], knownSwitches: RegExp): SshOptions {
  const operands = [...args];
  let [switches, timeout] = ['', CONNECT_TIMEOUT];
  while (operands[0]?.startsWith('-')) {
    const flag = operands.shift() ?? '';
    if (flag === '--') break;
    if (knownSwitches.test(flag)) switches += flag;
    else if (/^-[oilpP]/.test(flag)) {
      const seconds = /^ConnectTimeout[= ](\d+)$/i.exec(flag.slice(2) || (operands.shift() ?? ''))?.[1];
      if (seconds) timeout = Math.min(Number(seconds) * SECOND, CONNECT_TIMEOUT);
    } else return { operands, switches, timeout, unknown: flag };
  }
  return { operands, switches, timeout };
}

/** Resolves to the node behind `[USER@]NAME` or an address, or says why it cannot be reached. */
export async function connect(destination: string, timeout: number, host: ShellHost): Promise<string | undefined> {
  const { machines, store } = host.cluster;
  const name = destination.slice(destination.indexOf('@') + 1);
  const addressed = (): string | undefined =>
    store.list('Node').find((node) => node.status?.addresses?.some(({ address }) => address === name))?.metadata.name;
  const target = name === 'localhost' ? host.hostname : (machines.get(name)?.name ?? addressed());
  if (target === undefined) {
    host.err(`ssh: Could not resolve hostname ${name}: Name or service not known\n`);
    return undefined;
  }
  const isReachable = (): boolean =>
    target === host.hostname || [target, host.hostname].every((end) => machines.get(end)?.isConnected !== false);
  if (isReachable() || (await host.clock.waitUntil(isReachable, timeout))) return target;
  host.err(`ssh: connect to host ${name} port 22: Connection timed out\n`);
  return undefined;
}

export const ssh: HostCommand = async (args, host) => {
  const before = parseSshOptions(args, /^-[tTqnA46]+$/);
  const [destination, ...rest] = before.operands;
  const after = parseSshOptions(rest, /^-[tTqnA46]+$/);
  const unknown = before.unknown ?? after.unknown;
  if (unknown) return notSimulated(host, `ssh ${unknown}`);
  if (destination === undefined) return fail(host, 'usage: ssh [options] destination [command]', SSH_FAILURE);
  const hostname = await connect(destination, Math.min(before.timeout, after.timeout), host);
  if (hostname === undefined) return SSH_FAILURE;
  const stdin = (before.switches + after.switches).includes('n') ? undefined : host.stdin;
  // As with real ssh, the words are joined and the far shell splits them again.
  if (after.operands.length > 0) return host.runScript(after.operands.join(' '), { hostname, stdin });
  if (stdin?.length) return host.runScript(new TextDecoder().decode(stdin), { hostname });
  await host.logIn(hostname);
  return 0;
};
