import { lookup } from '../../api/objects.ts';
import { formatQuantity, parseQuantity, quantityValue } from '../../api/quantity.ts';
import type {
  LimitRange,
  Namespace,
  PodDisruptionBudget,
  PriorityClass,
  Quantity,
  ResourceQuota,
} from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import {
  flatten,
  identity,
  indent,
  inlineLabels,
  type Lines,
  labelsAndAnnotations,
  longTime,
  optional,
  section,
  selectorText,
  sortedEntries,
  table,
} from './lines.ts';

const SCOPE_HELP: Record<string, string> = {
  Terminating:
    'Matches all pods that have an active deadline. These pods have a limited lifespan on a node before being actively terminated by the system.',
  NotTerminating:
    'Matches all pods that do not have an active deadline. These pods usually include long running pods whose container command is not expected to terminate.',
  BestEffort:
    'Matches all pods that do not have resource requirements set. These pods have a best effort quality of service.',
  NotBestEffort:
    'Matches all pods that have at least one resource requirement set. These pods have a burstable or guaranteed quality of service.',
};

function limitsTable(ranges: LimitRange[]): Lines {
  const rows = ranges
    .flatMap((range) => range.spec.limits)
    .map((item) => {
      const columns = [item.min, item.max, item.defaultRequest, item.default, item.maxLimitRequestRatio];
      const names = [...new Set(columns.flatMap((list) => Object.keys(list ?? {})))].sort();
      return names.map((name) => [item.type, name, ...columns.map((list) => lookup(list, name) ?? '-')].join('\t'));
    });
  return table('Type\tResource\tMin\tMax\tDefault Request\tDefault Limit\tMax Limit/Request Ratio', rows);
}

export function describeLimitRange(range: LimitRange): Lines {
  return [identity(range), limitsTable([range])];
}

function describeScopes({ spec }: ResourceQuota, bullet: string): Lines {
  const scopes = (spec.scopes ?? []).toSorted();
  const help = scopes.flatMap((scope) => lookup(SCOPE_HELP, scope) ?? []);
  return [optional('Scopes', scopes.join(', ')), help.map((text) => `${bullet} ${text}`)];
}

/** kubectl restates usage in the limit's notation, rounding up to whole units as it does. */
function inNotationOf(hard: Quantity, used: Quantity): Quantity {
  const { format } = parseQuantity(hard);
  if (parseQuantity(used).format === format) return used;
  return formatQuantity({ ...parseQuantity(String(quantityValue(used))), format });
}

function usageRows({ status }: ResourceQuota, restate: (hard: Quantity, used: Quantity) => Quantity): Lines {
  return sortedEntries(status.hard).map(
    ([name, hard]) => `${name}\t${restate(hard, lookup(status.used, name) ?? '0')}\t${hard}`,
  );
}

export function describeResourceQuota(quota: ResourceQuota): Lines {
  return [identity(quota), describeScopes(quota, ' *'), table('Resource\tUsed\tHard', usageRows(quota, inNotationOf))];
}

export function describeNamespace(namespace: Namespace, { store }: Cluster): Lines {
  const { metadata, status } = namespace;
  const conditions = (status.conditions ?? []).map(({ type, status, lastTransitionTime, reason, message }) =>
    [type, status, longTime(lastTransitionTime), reason, message].join('\t'),
  );
  const quotas = store.list('ResourceQuota', metadata.name).map((quota) =>
    indent(
      `Name:\t${quota.metadata.name}`,
      describeScopes(quota, '*'),
      'Resource\tUsed\tHard',
      '--------\t---\t---',
      usageRows(quota, (_hard, used) => used),
    ),
  );
  const ranges = store.list('LimitRange', metadata.name);
  return [
    identity(namespace),
    labelsAndAnnotations(namespace),
    `Status:\t${status.phase}`,
    conditions.length > 0 &&
      section('Conditions', table('Type\tStatus\tLastTransitionTime\tReason\tMessage', conditions)),
    '',
    quotas.length > 0 ? ['Resource Quotas', quotas] : 'No resource quota.',
    '',
    ranges.length > 0
      ? ['Resource Limits', flatten(limitsTable(ranges)).map((line) => ` ${line}`)]
      : 'No LimitRange resource.',
  ];
}

export function describePriorityClass(priorityClass: PriorityClass): Lines {
  const { metadata, value, globalDefault = false, preemptionPolicy, description = '' } = priorityClass;
  return [
    identity(priorityClass),
    `Value:\t${value}`,
    `GlobalDefault:\t${globalDefault}`,
    `PreemptionPolicy:\t${preemptionPolicy}`,
    `Description:\t${description}`,
    `Annotations:\t${inlineLabels(metadata.annotations)}`,
  ];
}

export function describeDisruptionBudget(budget: PodDisruptionBudget): Lines {
  const { spec, status } = budget;
  return [
    identity(budget),
    optional('Min available', spec.minAvailable),
    optional('Max unavailable', spec.maxUnavailable),
    `Selector:\t${spec.selector ? selectorText(spec.selector) : '<unset>'}`,
    'Status:',
    `    Allowed disruptions:\t${status.disruptionsAllowed}`,
    `    Current:\t${status.currentHealthy}`,
    `    Desired:\t${status.desiredHealthy}`,
    `    Total:\t${status.expectedPods}`,
  ];
}
