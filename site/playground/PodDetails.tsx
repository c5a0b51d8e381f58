import type { JSX } from 'preact';
import type { PodView } from '../worker/view.ts';
import type { Bench } from '../workspace/bench.ts';
import { PodHandles } from '../workspace/handles.tsx';
import { Field, Form } from './forms.tsx';
import { words } from './words.ts';

interface PodDetailsProps {
  pod: PodView;
  bench: Bench;
  onRun(script: string): void;
}

/** What `kubectl scale` is given for this pod's workload, if it can be scaled. */
function workloadOf({ owner, labels }: PodView): string | undefined {
  if (owner?.kind !== 'ReplicaSet' && owner?.kind !== 'StatefulSet') return undefined;
  const hash = `-${labels['pod-template-hash']}`;
  if (owner.name.endsWith(hash)) return `deployment/${owner.name.slice(0, -hash.length)}`;
  return `${owner.kind.toLowerCase()}/${owner.name}`;
}

export function PodDetails({ pod }: PodDetailsProps): JSX.Element {
  const workload = workloadOf(pod);
  const namespace = pod.namespace === 'default' ? [] : ['-n', pod.namespace];
  return (
    <>
      <PodHandles pod={pod} />
      {workload && (
        <Form
          submit={words.details.scaleIt}
          command={(field) => ['kubectl', 'scale', workload, `--replicas=${field('replicas')}`, ...namespace]}
        >
          <Field label={words.details.scale(workload)} name="replicas" type="number" min={0} required />
        </Form>
      )}
    </>
  );
}
