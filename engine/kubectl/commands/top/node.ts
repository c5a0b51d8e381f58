import { milliValue, quantityValue } from '../../../api/quantity.ts';
import { quote } from '../../../api/quote.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import { declaredUsage } from '../../../kubelet/usage.ts';
import { defineCommand } from '../../command.ts';
import { KubectlError, usageError } from '../../errors.ts';
import { formatTable, labelFilter, TOP_FLAGS, usageCells, usageOrder } from './listing.ts';
import { nodeMetrics, requireMetrics } from './metrics-server.ts';

const HEADERS = ['NAME', 'CPU(cores)', 'CPU(%)', 'MEMORY(bytes)', 'MEMORY(%)'];

function percent(used: number, available: number): string {
  return `${available === 0 ? 0 : Math.floor((used / available) * 100)}%`;
}

export const topNode = defineCommand({
  name: 'node',
  aliases: ['nodes', 'no'],
  summary: 'Show the CPU and memory that nodes use. The figures are made up.',
  usage: '[NODE]',
  flags: {
    ...TOP_FLAGS,
    'show-capacity': { type: 'boolean', help: 'Give percentages of the capacity, not of what is allocatable.' },
  },
  run(call) {
    const { host, cluster, flags, args } = call;
    const [name] = args;
    if (args.length > 1) throw usageError(call, 'node [NAME | -l label]');
    const order = usageOrder(flags['sort-by']);
    if (name && flags.selector) throw new KubectlError('only one of NAME or --selector can be provided');
    const matches = labelFilter(flags.selector);
    requireMetrics(cluster);

    const nodes = cluster.store.list('Node').filter((node) => (name ? node.metadata.name === name : matches(node)));
    const metrics = nodes.flatMap(({ metadata }) => nodeMetrics(cluster, metadata.name) ?? []).sort(order);
    if (metrics.length === 0) {
      if (!name) throw new KubectlError('metrics not available yet');
      const resource = nodes.length > 0 ? 'nodemetrics.metrics.k8s.io' : 'node';
      throw new ApiError('NotFound', `${resource} ${quote(name)} not found`);
    }
    const rows = metrics.map(({ name, usage }) => {
      for (const { warning } of [...cluster.store.podsOnNode(name)].map(declaredUsage)) if (warning) call.warn(warning);
      const available = cluster.store.get('Node', name)?.status[flags['show-capacity'] ? 'capacity' : 'allocatable'];
      const [cpu, memory] = usageCells(usage);
      const [cores, bytes] = [milliValue(available?.cpu ?? '0'), quantityValue(available?.memory ?? '0')];
      return [name, cpu, percent(usage.cpu, cores), memory, percent(usage.memory, bytes)];
    });
    const measured = new Set(metrics.map((each) => each.name));
    for (const { metadata } of nodes) {
      if (!measured.has(metadata.name)) rows.push([metadata.name, ...HEADERS.slice(1).map(() => '<unknown>')]);
    }
    host.out(formatTable(flags['no-headers'] ? rows : [HEADERS, ...rows]));
  },
});
