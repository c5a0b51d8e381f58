import type { JSX } from 'preact';
import type { PodView } from '../worker/view.ts';
import { PodHandles } from '../workspace/handles.tsx';
import { Field, Form } from './forms.tsx';
import { Lazy } from './Section.tsx';
import type { WhyProps } from './Why.tsx';
import { words } from './words.ts';

const loadWhy = async () => (await import('./Why.tsx')).Why;

/** What `kubectl scale` is given for this pod's workload, if it can be scaled. */
function workloadOf({ owner, labels }: PodView): string | undefined {
  if (owner?.kind !== 'ReplicaSet' && owner?.kind !== 'StatefulSet') return undefined;
  const hash = `-${labels['pod-template-hash']}`;
  if (owner.name.endsWith(hash)) return `deployment/${owner.name.slice(0, -hash.length)}`;
  return `${owner.kind.toLowerCase()}/${owner.name}`;
}

export function PodDetails(props: WhyProps): JSX.Element {
  const { pod } = props;
  const workload = workloadOf(pod);
  const namespace = pod.namespace === 'default' ? [] : ['-n', pod.namespace];
  return (
    <>
      <Lazy load={loadWhy} props={props} />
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
