import { fail, type HostCommand, notSimulated, type ShellHost } from '../host.ts';
import { quote } from '../syntax.ts';

const SUPPORTED = 'docker network disconnect, docker network connect and docker exec are';

function network([verb, ...rest]: readonly string[], host: ShellHost): number {
  if (verb !== 'connect' && verb !== 'disconnect') return notSimulated(host, `docker network ${verb ?? ''}`, SUPPORTED);
  const operands = rest.filter((arg) => arg !== '-f' && arg !== '--force');
  const flag = operands.find((arg) => arg.startsWith('-'));
  if (flag) return notSimulated(host, `docker network ${verb} ${flag}`);
  const [name, node] = operands;
  if (node === undefined || operands.length > 2) {
    return fail(host, `docker: 'docker network ${verb}' requires 2 arguments`);
  }
  const machine = host.cluster.machines.get(node);
  const refuse = (reason: string): number => fail(host, `Error response from daemon: ${reason}`);
  if (!machine) return refuse(`No such container: ${node}`);
  if (name !== 'kind') return refuse(`network ${name} not found`);
  if (verb === 'connect' && machine.isConnected)
    return refuse(`endpoint with name ${node} already exists in network kind`);
  if (verb === 'disconnect' && !machine.isConnected)
    return refuse(`container ${node} is not connected to network kind`);
  host.cluster.machines.setConnected(node, verb === 'connect');
  return 0;
}

/** Unlike ssh, this needs no network. */
async function exec(args: readonly string[], host: ShellHost): Promise<number> {
  const start = args.findIndex((arg) => !arg.startsWith('-'));
  const flags = args.slice(0, Math.max(start, 0));
  const unknown = flags.find((flag) => !/^(-[it]+|--interactive|--tty|--privileged)$/.test(flag));
  if (unknown) return notSimulated(host, `docker exec ${unknown}`);
  const [hostname = '', ...command] = args.slice(start);
  if (command.length === 0) return fail(host, "docker: 'docker exec' requires at least 2 arguments");
  if (!host.cluster.machines.get(hostname))
    return fail(host, `Error response from daemon: No such container: ${hostname}`);
  const isInteractive = flags.some((flag) => /^(-t*i|--interactive)/.test(flag));
  if (isInteractive && host.stdin.length === 0 && /^(\/bin\/)?(ba)?sh$/.test(command.join(' '))) {
    await host.logIn(hostname);
    return 0;
  }
  return host.runScript(command.map(quote).join(' '), { hostname, stdin: isInteractive ? host.stdin : undefined });
}

/** Docker as it is used with kind, where each node is a container on the network `kind`. */
export const docker: HostCommand = async ([verb, ...args], host) => {
  if (verb === 'network') return network(args, host);
  if (verb === 'exec') return exec(args, host);
  return notSimulated(host, `docker ${verb ?? ''}`.trim(), SUPPORTED);
};
