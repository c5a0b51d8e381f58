import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ClusterView, Frame, type Opening, type PodView, Toggle, translate, useCluster } from '../kit/index.ts';
import { columnsOf, POD, POD_KEY } from './columns.ts';
import type { Faults } from './inspect.ts';
import { Sieve } from './Sieve.tsx';
import { strings } from './strings.ts';

/** Longer than the scheduler's longest back-off, so that each fix is followed by a new attempt. */
const WAIT = 12;

const podIn = ({ pods }: ClusterView): PodView | undefined => pods.find(({ key }) => key === POD_KEY);

/** The message, with each of the filters' counts marked. */
function Message({ text }: { text: string }): JSX.Element {
  const [, head, counts, rest] = /^(.*?: )(.*?)(\.(?: .*)?)$/s.exec(text) ?? [];
  if (!counts) return <samp>{text}</samp>;
  return (
    <samp>
      {head}
      {counts.split(/(, )/).map((part, index) => (index % 2 ? part : <mark key={part}>{part}</mark>))}
      {rest}
    </samp>
  );
}

export function Pending({ opening }: { opening: Opening<Faults> }): JSX.Element {
  const cluster = useCluster(opening, { wait: WAIT });
  const words = translate(strings, cluster.lang);
  const [isRevealed, reveal] = useState(false);
  const pod = podIn(cluster.view);
  const message = pod?.decision?.message;
  const columns = columnsOf(cluster.data, pod?.decision);

  function summarise({ status } = words): string {
    if (!pod) return status.gone(POD);
    if (pod.node) return pod.decision?.selected ? status.placed(POD, pod.node) : words.scheduled(POD, pod.node);
    if (!message) return status.untried(POD);
    const hidden = columns.flatMap(({ cells }) => cells).filter(({ fault, isReported }) => fault && !isReported);
    if (isRevealed) return status.hiding(hidden.length);
    const before = columnsOf(opening.state.data, podIn(opening.state.view)?.decision);
    const peeled = columns.filter(({ node, reasons }) =>
      before.some((first) => first.node === node && first.reasons.join() !== reasons.join()),
    );
    const latest = peeled.find(({ node }) => cluster.last.some(({ command }) => command.includes(node))) ?? peeled[0];
    return latest ? status.peeled(POD, latest.node, latest.reasons) : status.first;
  }

  const controls = (
    <Toggle checked={isRevealed} onChange={reveal}>
      {words.reveal}
    </Toggle>
  );
  return (
    <Frame
      cluster={cluster}
      class="pending"
      title={words.title}
      controls={controls}
      status={summarise()}
      onReset={() => reveal(false)}
    >
      <div class="kit-panel pending-message" data-placed={Boolean(pod?.node) || undefined}>
        <p class="kit-caption">{words.message}</p>
        {pod?.node ? <b>{words.scheduled(POD, pod.node)}</b> : <Message text={message ?? words.noMessage} />}
      </div>
      <Sieve columns={columns} view={cluster.view} chosen={pod?.node} isRevealed={isRevealed} words={words} />
    </Frame>
  );
}
