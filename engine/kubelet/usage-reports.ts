// An agent that publishes its node's usage as annotations, for schedulers that place by it. Kubernetes has none.

import { lookup } from '../api/objects.ts';
import { resourceAmount } from '../api/pod-resources.ts';
import { quote } from '../api/quote.ts';
import { formatTime, SECOND } from '../api/time.ts';
import type { Node } from '../api/types/index.ts';
import {
  CPU_PERCENT_ANNOTATION,
  MEMORY_PERCENT_ANNOTATION,
  REPORT_INTERVAL_ANNOTATION,
  REPORTED_AT_ANNOTATION,
} from '../api/well-known.ts';
import type { Context } from '../apiserver/context.ts';
import type { Fleet } from './fleet.ts';
import { readPeriod } from './period.ts';
import type { Meter } from './usage.ts';

function intervalOf(node: Node | undefined): string | undefined {
  return lookup(node?.metadata.annotations, REPORT_INTERVAL_ANNOTATION);
}

export function startUsageReports({ sim, api, store, events }: Context, fleet: Fleet, meter: Meter): void {
  const queue = sim.queue('kubelet/usage-report', (name) => {
    const node = store.get('Node', name);
    const text = intervalOf(node);
    if (!node || text === undefined || !fleet.isOnline(name)) return;
    const interval = readPeriod(text);
    if (interval < SECOND) {
      const message = `${REPORT_INTERVAL_ANNOTATION} is ignored: ${quote(text)} is not a period of 1s or more`;
      events.record({ component: 'schedlab' }, node, { type: 'Warning', reason: 'InvalidReportInterval', message });
      return;
    }
    const { total } = meter.measure(name);
    const percent = (resource: 'cpu' | 'memory'): string => {
      const allocatable = resourceAmount(node.status.allocatable, resource);
      return allocatable > 0 ? ((100 * total[resource]) / allocatable).toFixed(1) : '';
    };
    const annotations = {
      ...node.metadata.annotations,
      [CPU_PERCENT_ANNOTATION]: percent('cpu'),
      [MEMORY_PERCENT_ANNOTATION]: percent('memory'),
      [REPORTED_AT_ANNOTATION]: formatTime(sim.now),
    };
    api.update({ ...node, metadata: { ...node.metadata, annotations } });
    queue.add(name, Math.round(interval));
  });
  store.watch('Node', ({ key, before, after }) => {
    if (intervalOf(before) !== intervalOf(after)) queue.add(key);
  });
  fleet.onResync((name) => {
    if (intervalOf(store.get('Node', name)) !== undefined && queue.dueAt(name) === undefined) queue.add(name);
  });
}
