import type { RuntimeContainer } from '../../kubelet/index.ts';
import { fail, type HostCommand, notSimulated, type ShellHost } from '../host.ts';
import { timeAgo } from '../times.ts';

const ID_LENGTH = 13;
const MIN_COLUMN_WIDTH = 20;
const COLUMN_GAP = 3;

function formatTable(rows: readonly string[][]): string {
  const widthOf = (column: number): number =>
    rows.reduce((width, row) => Math.max(width, (row[column]?.length ?? 0) + COLUMN_GAP), MIN_COLUMN_WIDTH);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const format = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('');
  return rows.map((row) => `${format(row).trimEnd()}\n`).join('');
}

const sandboxId = ({ pod }: RuntimeContainer): string =>
  (pod.metadata.uid ?? '').replaceAll('-', '').slice(0, ID_LENGTH);

function containerRows(containers: readonly RuntimeContainer[], now: number): string[][] {
  return [
    ['CONTAINER', 'IMAGE', 'CREATED', 'STATE', 'NAME', 'ATTEMPT', 'POD ID', 'POD', 'NAMESPACE'],
    ...containers.map((container) => [
      container.id.slice(0, ID_LENGTH),
      container.image,
      timeAgo(now - container.createdAt),
      container.isRunning ? 'Running' : 'Exited',
      container.name,
      String(container.attempt),
      sandboxId(container),
      container.pod.metadata.name,
      container.pod.metadata.namespace ?? '',
    ]),
  ];
}

function podRows(containers: readonly RuntimeContainer[], now: number): string[][] {
  const oldestOfEachPod = new Map(containers.map((container) => [sandboxId(container), container]));
  return [
    ['POD ID', 'CREATED', 'STATE', 'NAME', 'NAMESPACE', 'ATTEMPT', 'RUNTIME'],
    ...[...oldestOfEachPod].map(([id, { createdAt, pod }]) => [
      id,
      timeAgo(now - createdAt),
      pod.status?.phase === 'Succeeded' || pod.status?.phase === 'Failed' ? 'NotReady' : 'Ready',
      pod.metadata.name,
      pod.metadata.namespace ?? '',
      '0',
      '(default)',
    ]),
  ];
}

function list(verb: 'ps' | 'pods', args: readonly string[], host: ShellHost): number {
  let [all, quiet, name] = [verb === 'pods', false, ''];
  for (const words = args.flatMap((arg) => (arg.startsWith('--name=') ? arg.split('=') : [arg])); words.length > 0; ) {
    const word = words.shift() ?? '';
    if (word === '--name') name = words.shift() ?? '';
    else if (/^(-[aq]+|--all|--quiet)$/.test(word)) {
      all ||= word.includes('a');
      quiet ||= word.includes('q');
    } else return notSimulated(host, `crictl ${verb} ${word}`);
  }
  if (/[^\w-]/.test(name)) return notSimulated(host, 'crictl --name with a pattern', 'give a part of the name');
  const containers = host.cluster.machines
    .containers(host.hostname)
    .filter((container) => all || container.isRunning)
    .filter((container) => (verb === 'ps' ? container.name : container.pod.metadata.name).includes(name))
    .sort((a, b) => b.createdAt - a.createdAt);
  const rows = (verb === 'ps' ? containerRows : podRows)(containers, host.cluster.sim.now);
  host.out(formatTable(quiet ? rows.slice(1).map((row) => row.slice(0, 1)) : rows));
  return 0;
}

function logs(args: readonly string[], host: ShellHost): number {
  const [id = ''] = args;
  if (args.length !== 1 || id.startsWith('-'))
    return notSimulated(host, 'crictl logs with anything but a container ID');
  const { machines } = host.cluster;
  const [container, other] = machines.containers(host.hostname).filter((each) => each.id.startsWith(id));
  if (!container || other) return fail(host, `crictl: no single container has the ID "${id}"; see crictl ps -a`);
  host.out(
    machines
      .output(container)
      .map(({ text }) => `${text}\n`)
      .join(''),
  );
  return 0;
}

export const crictl: HostCommand = async ([verb = '', ...args], host) => {
  if (verb !== 'ps' && verb !== 'pods' && verb !== 'logs') {
    return notSimulated(host, `crictl ${verb}`.trim(), 'crictl ps, pods and logs are');
  }
  if (host.cluster.machines.get(host.hostname)) return verb === 'logs' ? logs(args, host) : list(verb, args, host);
  return fail(host, `crictl: ${host.hostname} runs no containers; ssh to a node first`);
};
