import type { JSX } from 'preact';
import { Button, type Command, Group, type LiveCluster, type PodView, Segmented, Toggle } from '../kit/index.ts';
import { SCHEDULER } from './checks.ts';
import type { Report } from './inspect.ts';
import type { Words } from './strings.ts';

const WORKERS = ['node01', 'node02', 'node03'];
const BURST = 6;

export const isOwn = ({ labels }: PodView): boolean => labels.app === 'problem';

const run = (name: string): Command => [
  ...['kubectl', 'run', name, '--image=nginx', '--labels=app=problem'],
  '--annotations=schedlab.dev/usage=cpu=500m,memory=800Mi',
  `--overrides={"spec":{"schedulerName":"${SCHEDULER}"}}`,
];

/** Adds pods, and changes the workers that the code has to cope with. */
export function Controls({ cluster, words }: { cluster: LiveCluster<Report>; words: Words }): JSX.Element {
  const { workers } = cluster.data;
  const names = workers.map(({ name }) => name);
  const last = Math.max(0, ...cluster.view.pods.map(({ name }) => Number(/^p(\d+)$/.exec(name)?.[1] ?? 0)));
  const add = (count: number): Command[] => Array.from({ length: count }, (_, at) => run(`p${last + 1 + at}`));
  const keep = (wanted: readonly string[]): Command[] => [
    ...names
      .filter((name) => !wanted.includes(name))
      .flatMap((name) => [
        `kubectl delete pods --field-selector spec.nodeName=${name} --now`,
        `kubectl delete node ${name}`,
      ]),
    ...wanted.filter((name) => !names.includes(name)).map((name) => `kubectl apply -f manifests/${name}.yaml`),
    // A waiting pod is tried on the new workers only after its back-off.
    ...(wanted.length > names.length ? ['sleep 10'] : []),
  ];
  const node02 = workers.find(({ name }) => name === 'node02');
  const annotate = 'kubectl annotate node node02 --overwrite';
  return (
    <div class="own-controls">
      <Group label={words.pods}>
        <Button icon="plus" commands={add(1)}>
          {words.addOne}
        </Button>
        <Button commands={add(BURST)}>{words.addBurst}</Button>
        <Button icon="clock" command="sleep 30">
          {words.wait}
        </Button>
      </Group>
      <Segmented
        label={words.workers}
        value={names.length}
        options={[3, 1, 0].map((count) => ({
          value: count,
          label: words.count(count),
          commands: keep(WORKERS.slice(0, count)),
        }))}
      />
      <Toggle
        checked={node02?.isReporting === false}
        disabled={!node02}
        on={`${annotate} schedlab.dev/report-interval- schedlab.dev/cpu-percent=12%`}
        off={`${annotate} schedlab.dev/report-interval=30s`}
      >
        {words.breakReport}
      </Toggle>
    </div>
  );
}
