import type { JSX } from 'preact';
import { sameValue } from '#engine/api/objects.ts';
import { Button, Frame, Group, type Opening, Segmented, translate, useCluster } from '../kit/index.ts';
import { Chart } from './Chart.tsx';
import * as commands from './commands.ts';
import type { Story } from './inspect.ts';
import { Sets } from './Sets.tsx';
import { summarise } from './status.ts';
import { MAX_STEPS } from './steps.ts';
import { strings } from './strings.ts';

export function Rollout({ opening }: { opening: Opening<Story> }): JSX.Element {
  // Too short for a pod to start, so that the reader sees a rollout's first step.
  const cluster = useCluster(opening, { wait: 0.1 });
  const words = translate(strings, cluster.lang);
  const { data: story, view, last } = cluster;
  const { now, untilNext } = story;
  // A command at the very start erases the opening from the timeline, and the chart needs it for comparison.
  const erased = opening.state.data.steps.filter(({ sets }) => !sameValue(sets, story.steps[0]?.sets));
  const steps = [...erased, ...story.steps].slice(-MAX_STEPS);
  const sets = now?.sets ?? [];
  const pods = view.pods.filter(
    ({ owner, namespace }) => namespace === 'default' && sets.some(({ name }) => name === owner?.name),
  );
  const pod = pods.find(({ isTerminating, node }) => !isTerminating && node);
  const { maxSurge, maxUnavailable } = now?.strategy.rollingUpdate ?? {};

  const controls = (
    <>
      <Group label={words.pod}>
        <Button command={pod && commands.selectOnPod(pod.name)} disabled={!pod}>
          {words.select}
        </Button>
      </Group>
      <Group label={words.template}>
        <Button command={commands.selectOnTemplate} disabled={now?.template.nodeSelector.disk === 'ssd'}>
          {words.select}
        </Button>
        <Button command={commands.setImage(commands.nextImage(sets.map(({ image }) => image)))}>
          {words.newImage}
        </Button>
        <Button
          command={commands.setImage(commands.MISSING_IMAGE)}
          disabled={now?.template.image === commands.MISSING_IMAGE}
        >
          {words.missingImage}
        </Button>
        <Button command={commands.UNDO} disabled={sets.length < 2}>
          {words.undo}
        </Button>
      </Group>
    </>
  );

  return (
    <Frame
      cluster={cluster}
      class="rollout"
      title={words.title}
      controls={controls}
      status={summarise({ story, pods, last }, words.status)}
      clock
    >
      <div class="rollout-pace">
        <Segmented
          label={words.strategy}
          value={now?.strategy.type === 'Recreate' ? 'Recreate' : `${maxSurge} / ${maxUnavailable}`}
          options={Object.entries(commands.STRATEGIES).map(([value, strategy]) => ({
            value,
            label: value,
            command: commands.setStrategy(strategy),
          }))}
        />
        <Button
          variant="primary"
          icon="step"
          disabled={untilNext === undefined}
          onClick={() => cluster.advance(untilNext ?? 0)}
        >
          {words.next}
        </Button>
      </div>
      {now && <Chart steps={steps} now={now} words={words.chart} />}
      <Sets sets={sets} pods={pods} words={words.set} />
    </Frame>
  );
}
