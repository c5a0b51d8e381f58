import type { ComponentChildren, JSX } from 'preact';
import { formatAmount, type ResourceName } from './amounts.ts';
import type { Tone } from './chips.tsx';
import { useWords } from './context.ts';
import { Icon } from './Icon.tsx';

/** Amounts are in millicores or bytes. A request or limit of 0 is none. */
export interface PodBars {
  readonly name: string;
  readonly request: number;
  readonly limit: number;
  readonly usage: number;
  readonly tone: Tone;
  /** It has no node, so it counts in no sum. */
  readonly isPending?: boolean;
  /** It has finished or failed, so it counts in no sum. */
  readonly isEnded?: boolean;
  /** Drawn after its name. */
  readonly extra?: ComponentChildren;
  /** A control, at the end of its row. */
  readonly action?: ComponentChildren;
}

interface UsageBarsProps {
  node: string;
  resource: ResourceName;
  allocatable: number;
  /** All that the node uses. What `pods` do not account for is drawn as the system's. */
  usage: number;
  pods: readonly PodBars[];
  /** The node's sums to draw; all three unless given. */
  totals?: readonly Measure[];
  /** Keeps room for this many pods, so that the page stays still as they come and go. */
  rows?: number;
  /** Drawn under the node's sums. */
  children?: ComponentChildren;
}

const MEASURES = ['request', 'limit', 'usage'] as const;
type Measure = (typeof MEASURES)[number];

/** A track is between these many times as long as the node. What is longer still is cut off. */
const [MIN_SPAN, MAX_SPAN] = [4 / 3, 2];

const sum = (pods: readonly PodBars[], measure: Measure): number =>
  pods.reduce((total, pod) => total + pod[measure], 0);

/** A node's sums of requests, limits and usage, then each pod's, all on one scale. Import `usage-bars.css` with it. */
export function UsageBars(props: UsageBarsProps): JSX.Element {
  const { node, resource, allocatable, usage, pods, totals = MEASURES, rows = 0, children } = props;
  const words = useWords().usage;
  const format = (amount: number): string => formatAmount(resource, amount);
  const placed = pods.filter(({ isPending, isEnded }) => !isPending && !isEnded);
  const rest = Math.max(0, usage - sum(placed, 'usage'));
  const system: PodBars = { name: words.system, request: 0, limit: 0, usage: rest, tone: 'neutral' };
  // One pod that waits is drawn where its request would go.
  const candidate = pods.filter(({ isPending }) => isPending).slice(-1);
  const longest = Math.max(
    sum(placed, 'limit'),
    sum([...placed, ...candidate], 'request'),
    ...pods.map((p) => p.limit),
  );
  const span = Math.min(Math.max(longest, allocatable * MIN_SPAN), allocatable * MAX_SPAN) || 1;

  const bar = (pod: PodBars, measure: Measure, from = 0, label?: string): JSX.Element | undefined => {
    const amount = pod[measure];
    if (!amount) return undefined;
    return (
      <span
        key={`${pod.name}/${measure}`}
        class="kit-bar"
        data-measure={measure}
        data-tone={pod.isPending ? 'red' : pod.tone}
        data-pending={pod.isPending || undefined}
        style={{ '--from': from / span, '--size': amount / span }}
      >
        {label && <span class="kit-bar-name">{label}</span>}
      </span>
    );
  };

  const total = (measure: Measure): JSX.Element => {
    const parts = { request: [...placed, ...candidate], limit: placed, usage: [system, ...placed] }[measure];
    const amount = measure === 'usage' ? usage : sum(placed, measure);
    return (
      <div key={measure} class="kit-usage-total" data-total={measure}>
        <p>
          <b>{words.totals[measure]}</b> <span>{words.meanings[measure]}</span>{' '}
          <strong>
            {amount > allocatable && <Icon name="alert" />}{' '}
            {words.share(format(amount), Math.floor((100 * amount) / (allocatable || 1)))}
          </strong>
        </p>
        <div class="kit-track" data-cut={sum(parts, measure) > span || undefined} aria-hidden="true">
          {parts.map((pod, index) => bar(pod, measure, sum(parts.slice(0, index), measure), pod.name))}
        </div>
      </div>
    );
  };

  const row = (pod: PodBars): JSX.Element => (
    <li
      key={pod.name}
      data-pod={pod.name}
      data-ended={pod.isEnded || undefined}
      data-tone={pod.isPending ? 'red' : pod.tone}
    >
      <p>
        <b>
          <Icon name={pod.isPending ? 'clock' : pod.isEnded ? 'cross' : 'pod'} /> {pod.name}
        </b>{' '}
        {pod.extra}
      </p>
      <p class="kit-usage-figures">
        {MEASURES.map((measure) => (
          <span key={measure}>
            <i class="kit-bar" data-measure={measure} />
            {words.figures[measure](pod[measure] ? format(pod[measure]) : undefined)}{' '}
          </span>
        ))}
      </p>
      {pod.action}
      <div class="kit-track" data-cut={Math.max(pod.limit, pod.request) > span || undefined} aria-hidden="true">
        {!pod.isEnded && [bar(pod, 'limit'), bar(pod, 'request'), bar(pod, 'usage')]}
      </div>
    </li>
  );

  return (
    <div class="kit-usage" style={{ '--node': allocatable / span }}>
      <div class="kit-panel kit-usage-node" data-node={node}>
        <p class="kit-usage-ruler">
          <b>
            <Icon name="node" /> {node}
          </b>{' '}
          <span>{words.allocatable[resource](format(allocatable))}</span>
        </p>
        {totals.map(total)}
        {children}
      </div>
      <ul class="kit-usage-pods">
        {pods.map(row)}
        {Array.from({ length: rows - pods.length }, (_, index) => (
          <li key={index} aria-hidden="true" />
        ))}
      </ul>
    </div>
  );
}
