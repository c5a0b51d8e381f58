import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  Button,
  Chip,
  Frame,
  type Opening,
  type PodBars,
  type ResourceName,
  Segmented,
  Toggle,
  translate,
  UsageBars,
  useCluster,
} from '../kit/index.ts';
import type { MeasuredPod, PodFacts } from './inspect.ts';
import {
  BUSY_CPU,
  CHOICES,
  canBeBusy,
  createPod,
  FIRST,
  FIRST_DRAFT,
  type Field,
  NODE,
  setBusy,
  TONES,
} from './pods.ts';
import { summarise } from './status.ts';
import { strings } from './strings.ts';

const RESOURCES = ['memory', 'cpu'] as const;
/** Long enough for a waiting pod to be tried again, and start. */
const WAIT = 15;

export function Resources({ opening }: { opening: Opening<PodFacts[]> }): JSX.Element {
  const cluster = useCluster(opening, { wait: WAIT });
  const words = translate(strings, cluster.lang);
  const [resource, setResource] = useState<ResourceName>('memory');
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const node = cluster.view.nodes.find(({ name }) => name === NODE);
  const pods = cluster.view.pods.flatMap((pod): MeasuredPod[] => {
    const facts = cluster.data.find(({ uid }) => uid === pod.uid);
    return facts && (!pod.node || pod.node === NODE) ? [{ ...pod, ...facts }] : [];
  });
  const first = pods.find(({ name }) => name === FIRST);
  const next = [...TONES.keys()].find((name) => !cluster.view.pods.some(({ key }) => key === `default/${name}`));

  const choice = (field: Field): JSX.Element => (
    <Segmented
      label={words.fields[field][resource]}
      value={draft[field][resource]}
      options={CHOICES[field][resource].map((value) => ({ value, label: value || words.none }))}
      onChange={(value) => setDraft({ ...draft, [field]: { ...draft[field], [resource]: value } })}
    />
  );

  const bars = ({ name, node, qosClass, requests, limits, usage }: MeasuredPod): PodBars => ({
    name,
    request: requests[resource],
    limit: limits[resource],
    usage: usage[resource],
    tone: TONES.get(name) ?? 'neutral',
    isPending: !node,
    extra: node ? <Chip>{qosClass}</Chip> : <Chip tone="red">Pending</Chip>,
    action: (
      <Button variant="quiet" icon="cross" label={words.remove(name)} command={['kubectl', 'delete', 'pod', name]} />
    ),
  });

  const controls = (
    <>
      <Segmented
        label={words.resource}
        hideLabel
        value={resource}
        options={RESOURCES.map((value) => ({ value, label: words.resources[value] }))}
        onChange={setResource}
      />
      <div class="resources-busy">
        <Toggle
          checked={first?.wantedCpu === BUSY_CPU}
          disabled={!canBeBusy(first)}
          on={setBusy(true)}
          off={setBusy(false)}
        >
          {words.busy(FIRST)}
        </Toggle>
      </div>
      <div class="resources-draft">
        {choice('requests')}
        {choice('limits')}
        <Button variant="primary" icon="plus" disabled={!next} command={next && createPod(next, draft)}>
          {next ? words.add : words.full(TONES.size)}
        </Button>
      </div>
    </>
  );

  return (
    <Frame
      cluster={cluster}
      class="resources"
      title={words.title}
      controls={controls}
      status={node ? summarise({ node, pods, resource, last: cluster.last.at(-1) }, words.status) : words.noNode(NODE)}
      onReset={() => {
        setResource('memory');
        setDraft(FIRST_DRAFT);
      }}
    >
      {node && (
        <UsageBars
          node={NODE}
          resource={resource}
          allocatable={node.allocatable[resource]}
          usage={node.usage[resource]}
          pods={pods.map(bars)}
          rows={TONES.size}
        />
      )}
    </Frame>
  );
}
