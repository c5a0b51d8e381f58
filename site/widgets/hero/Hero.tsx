import type { JSX } from 'preact';
import { Button, Frame, type Opening, Picture, Toggle, translate, useCluster } from '../kit/index.ts';
import { strings } from './strings.ts';

const TAINTED = 'node01';
const UNPLUGGED = 'node02';
const MAX_REPLICAS = 12;

export function Hero({ opening }: { opening: Opening<{ replicas: number }> }): JSX.Element {
  const cluster = useCluster(opening);
  const words = translate(strings, cluster.lang);
  const { view } = cluster;
  const { replicas } = cluster.data;
  const pods = view.pods.filter((pod) => pod.labels.app === 'web' && !pod.isTerminating);
  const newest = pods.findLast((pod) => !pod.node) ?? pods.at(-1);
  const isTainted = view.nodes.some(
    ({ name, taints }) => name === TAINTED && taints.some(({ key }) => key === 'repair'),
  );
  const isUnplugged = view.nodes.some(({ name, machine }) => name === UNPLUGGED && !machine?.isConnected);
  const isStranded = isUnplugged && pods.some((pod) => pod.node === UNPLUGGED);
  const scale = (to: number): string => `kubectl scale deployment web --replicas=${to}`;

  function status(): string {
    if (isStranded) return words.stranded(UNPLUGGED);
    if (!newest) return words.empty;
    return newest.node ? words.placed(newest.name, newest.node) : words.pending(newest.name);
  }

  const controls = (
    <>
      <Button variant="primary" icon="plus" command={scale(replicas + 1)} disabled={replicas >= MAX_REPLICAS}>
        {words.add}
      </Button>
      <Button icon="minus" command={scale(replicas - 1)} disabled={replicas === 0}>
        {words.remove}
      </Button>
      <Toggle
        checked={isTainted}
        on={`kubectl taint node ${TAINTED} repair=yes:NoExecute`}
        off={`kubectl taint node ${TAINTED} repair-`}
      >
        {words.taint(TAINTED)}
      </Toggle>
      <Toggle
        checked={isUnplugged}
        on={`docker network disconnect kind ${UNPLUGGED}`}
        off={`docker network connect kind ${UNPLUGGED}`}
      >
        {words.unplug(UNPLUGGED)}
      </Toggle>
      <Button icon="clock" command="sleep 180">
        {words.wait}
      </Button>
    </>
  );

  return (
    <Frame cluster={cluster} title={words.title} controls={controls} status={status()} clock={10}>
      <Picture view={view} explain={isStranded ? undefined : newest?.name} requests />
    </Frame>
  );
}
