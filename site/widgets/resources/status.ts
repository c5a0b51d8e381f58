import { type CommandResult, formatAmount, type NodeView, type ResourceName } from '../kit/index.ts';
import type { MeasuredPod } from './inspect.ts';
import type { Words } from './strings.ts';

interface Situation {
  node: NodeView;
  pods: readonly MeasuredPod[];
  /** The one that is drawn. */
  resource: ResourceName;
  last?: CommandResult;
}

/** Explains the newest pod's fate, then the most notable thing about the node. */
export function summarise({ node, pods, resource, last }: Situation, words: Words['status']): string {
  if (last?.status) return words.failed(last.output.trim());
  const placed = pods.filter((pod) => pod.node);
  const sum = (amount: (pod: MeasuredPod) => number): number => placed.reduce((total, pod) => total + amount(pod), 0);
  const left = (name: ResourceName): number => Math.max(0, node.allocatable[name] - node.requested[name]);
  const format = (amount: number, name = resource): string =>
    amount ? words.amount[name](formatAmount(name, amount)) : words.nothing[name];

  const newest = pods.at(-1);
  if (!newest) return words.empty(format(left(resource)));
  if (!newest.node) {
    const { name, decision, requests, limits } = newest;
    const refusal = decision?.message;
    const short = [resource, 'memory', 'cpu'] as const;
    const lacking = short.find((each) => refusal?.includes(`Insufficient ${each}`));
    if (!lacking) return words.waiting(name, refusal);
    const used = sum(({ usage }) => usage[lacking]);
    const aside = requests[lacking] === limits[lacking] ? words.copied : words.unused(format(used, lacking));
    return `${words.pending(name, format(requests[lacking], lacking), format(left(lacking), lacking))} ${aside}`;
  }

  const notable = (): string => {
    const throttled = placed.find(({ isThrottled }) => isThrottled);
    if (throttled && resource === 'cpu') {
      return words.throttled(throttled.name, format(throttled.wantedCpu), format(throttled.limits.cpu));
    }
    const bursting = placed.find(
      ({ usage, requests }) => requests[resource] > 0 && usage[resource] > requests[resource],
    );
    if (bursting) return words.bursting(bursting.name);
    const limits = sum((pod) => pod.limits[resource]);
    return limits > node.allocatable[resource] ? words.overcommitted(format(limits)) : '';
  };
  const request = newest.requests[resource];
  const fate = request
    ? words.reserves(newest.name, format(request), format(left(resource)))
    : words.reservesNothing(newest.name, words.names[resource]);
  return `${fate} ${notable()}`.trim();
}
