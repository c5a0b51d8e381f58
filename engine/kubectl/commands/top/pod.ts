import { formatDuration } from '../../../api/duration.ts';
import { compareStrings } from '../../../api/objects.ts';
import { quote } from '../../../api/quote.ts';
import { MINUTE, parseTime } from '../../../api/time.ts';
import type { Pod } from '../../../api/types/index.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import { declaredUsage, totalUsage } from '../../../kubelet/usage.ts';
import { defineCommand } from '../../command.ts';
import { ALL_NAMESPACES_FLAG } from '../../common-flags.ts';
import { KubectlError, usageError } from '../../errors.ts';
import { formatTable, labelFilter, TOP_FLAGS, usageCells, usageOrder } from './listing.ts';
import { podMetrics, requireMetrics } from './metrics-server.ts';

/** How long kubectl takes missing metrics to be on their way. */
const PATIENCE = 2 * MINUTE;

function missingMetrics(pods: readonly Pod[], now: number): KubectlError {
  for (const { metadata } of pods) {
    const age = now - parseTime(metadata.creationTimestamp);
    const subject = `${metadata.namespace}/${metadata.name}`;
    if (age > PATIENCE)
      return new KubectlError(`Metrics not available for pod ${subject}, age: ${formatDuration(age)}`);
  }
  return new KubectlError('metrics not available yet');
}

export const topPod = defineCommand({
  name: 'pod',
  aliases: ['pods', 'po'],
  summary: 'Show the CPU and memory that pods use. The figures are made up.',
  usage: '[POD]',
  flags: {
    ...TOP_FLAGS,
    ...ALL_NAMESPACES_FLAG,
    containers: { type: 'boolean', help: 'Give each container a row.' },
    sum: { type: 'boolean', help: 'Add a row of totals.' },
  },
  run(call) {
    const { host, cluster, flags, args, namespace } = call;
    const [name] = args;
    const everywhere = flags['all-namespaces'];
    if (args.length > 1) throw usageError(call, 'pod [NAME | -l label]');
    const order = usageOrder(flags['sort-by']);
    if (name && flags.selector) throw new KubectlError('only one of NAME or selector can be provided');
    const matches = labelFilter(flags.selector);
    requireMetrics(cluster);
    if (name && everywhere)
      throw new KubectlError('an empty namespace may not be set when a resource name is provided');

    const pods = cluster.store
      .list('Pod', everywhere ? undefined : namespace)
      .filter((pod) => (name ? pod.metadata.name === name : matches(pod)));
    for (const { warning } of pods.map(declaredUsage)) if (warning) call.warn(warning);
    const metrics = podMetrics(cluster, pods).sort(order);
    if (metrics.length === 0) {
      if (name && pods.length === 0) throw new ApiError('NotFound', `pods ${quote(name)} not found`);
      if (name) throw new ApiError('NotFound', `podmetrics.metrics.k8s.io ${quote(`${namespace}/${name}`)} not found`);
      // Even with -A, kubectl looks for the cause in one namespace only.
      const local = pods.filter(({ metadata }) => metadata.namespace === namespace);
      if (local.length > 0) throw missingMetrics(local, cluster.sim.now);
      return host.err(everywhere ? 'No resources found\n' : `No resources found in ${namespace} namespace.\n`);
    }

    const leading = [...(everywhere ? ['NAMESPACE'] : []), ...(flags.containers ? ['POD'] : []), 'NAME'];
    const rows = metrics.flatMap((pod) => {
      const scope = everywhere ? [pod.namespace] : [];
      if (!flags.containers) return [[...scope, pod.name, ...usageCells(pod.usage)]];
      return [...pod.containers]
        .sort((a, b) => order(a, b) || compareStrings(a.name, b.name))
        .map((container) => [...scope, pod.name, container.name, ...usageCells(container.usage)]);
    });
    if (flags.sum) {
      // kubectl counts the columns as it prints their headers, so without those the totals sit too far left.
      const blanks = flags['no-headers'] ? [''] : leading.map(() => '');
      const total = totalUsage(metrics.map(({ usage }) => usage));
      rows.push([...blanks, '________', '________'], [...blanks, ...usageCells(total)]);
    }
    host.out(formatTable(flags['no-headers'] ? rows : [[...leading, 'CPU(cores)', 'MEMORY(bytes)'], ...rows]));
  },
});
