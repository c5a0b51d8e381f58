import type { JSX } from 'preact';
import {
  Button,
  Chip,
  Frame,
  type Look,
  type Opening,
  Picture,
  type PodView,
  Scrubber,
  Toggle,
  translate,
  useCluster,
} from '../kit/index.ts';
import { columnsOf, NODE, rowsOf } from './axes.ts';
import type { Forecast } from './inspect.ts';
import { Matrix } from './Matrix.tsx';
import { summarise } from './status.ts';
import { strings } from './strings.ts';

const OTHER_NODE = 'node02';
const STEP = 30;

export function Taints({ opening }: { opening: Opening<Forecast> }): JSX.Element {
  const cluster = useCluster(opening);
  const words = translate(strings, cluster.lang);
  const { view, elapsed } = cluster;
  const { span, evictions } = cluster.data;
  const rows = rowsOf(view, opening.state.view);
  const taintsOn = (node?: string) => view.nodes.find(({ name }) => name === node)?.taints ?? [];
  const isClosed = taintsOn(OTHER_NODE).some(({ key }) => key === 'closed');
  // Decisions from before the opening are about taints that the reader never saw.
  const explained = rows.find(({ pod }) => pod?.decision && pod.decision.at >= opening.state.view.now);

  function podLook({ uid, node }: PodView): Look | undefined {
    const eviction = evictions.find((each) => each.uid === uid && each.at > elapsed);
    if (!eviction || !taintsOn(node).some(({ effect }) => effect === 'NoExecute')) return undefined;
    const extra = <Chip icon="clock">{words.countdown(Math.ceil(eviction.at - elapsed))}</Chip>;
    return { tone: 'blue', extra };
  }

  return (
    <Frame
      cluster={cluster}
      class="taints"
      title={words.title}
      status={summarise({ view, rows, evictions, elapsed }, words.status)}
      clock={10}
    >
      <Matrix rows={rows} columns={columnsOf(view)} words={words} />
      <div class="kit-row taints-actions">
        <Button variant="primary" icon="plus" command="kubectl replace --force -f manifests/matrix.yaml">
          {words.recreate}
        </Button>
        <Toggle
          checked={isClosed}
          on={`kubectl taint node ${OTHER_NODE} closed:NoSchedule`}
          off={`kubectl taint node ${OTHER_NODE} closed-`}
        >
          {words.close(OTHER_NODE)}
        </Toggle>
        <Button icon="clock" onClick={() => cluster.advance(STEP)}>
          {words.wait(STEP)}
        </Button>
        <div class="taints-time">
          <span class="kit-caption">{words.time}</span>
          <Scrubber max={span} marks={evictions.map(({ at, name }) => ({ at, label: words.mark(name) }))} />
        </div>
      </div>
      <Picture
        view={view}
        tray="auto"
        explain={explained?.name}
        podLook={podLook}
        nodeLook={({ name }) => (name === NODE ? { tone: 'accent' } : undefined)}
      />
    </Frame>
  );
}
