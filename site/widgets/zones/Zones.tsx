import type { JSX } from 'preact';
import { Button, Frame, Group, type Opening, Segmented, translate, useCluster } from '../kit/index.ts';
import { Chart, ROWS } from './Chart.tsx';
import type { Rule, Survey } from './inspect.ts';
import { summarise } from './status.ts';
import { strings } from './strings.ts';
import { tally } from './tally.ts';

const MANIFESTS: Record<Rule, string> = {
  none: 'web.yaml',
  anti: 'one-per-zone.yaml',
  spread: 'spread.yaml',
  honor: 'spread-honor.yaml',
};
/** What each manifest asks for. */
const REPLICAS = 3;

const scale = (replicas: number): string => `kubectl scale deployment web --replicas=${replicas}`;

export function Zones({ opening }: { opening: Opening<Survey> }): JSX.Element {
  const cluster = useCluster(opening, { wait: 15 });
  const words = translate(strings, cluster.lang);
  const { replicas, rule } = cluster.data;
  const counted = tally(cluster.view, cluster.data);
  const wanted = replicas ?? 0;

  // The old pods go first, or their number and their anti-affinity would sway the new ones.
  const options = (Object.keys(MANIFESTS) as Rule[]).map((value) => ({
    value,
    label: words.rules[value],
    commands: [
      ...(replicas === undefined ? [] : ['kubectl delete deployment web', 'sleep 5']),
      `kubectl apply -f manifests/${MANIFESTS[value]}`,
      ...(wanted && wanted !== REPLICAS ? [scale(wanted)] : []),
    ],
  }));
  const controls = (
    <>
      <Segmented label={words.rule} value={rule} options={options} />
      <Group label={words.replicas}>
        <Button icon="minus" label={words.fewer} command={scale(wanted - 1)} disabled={wanted <= 1} />
        <b class="zones-replicas">{wanted}</b>
        <Button
          icon="plus"
          label={words.more}
          command={scale(wanted + 1)}
          disabled={replicas === undefined || wanted >= ROWS}
        />
      </Group>
    </>
  );
  const status = summarise(counted, cluster.data, words.status);

  return (
    <Frame cluster={cluster} class="zones" title={words.title} controls={controls} status={status}>
      <Chart tally={counted} replicas={wanted} words={words} />
    </Frame>
  );
}
