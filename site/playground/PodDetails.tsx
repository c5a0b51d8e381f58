import type { JSX } from 'preact';
import { PodHandles } from '../workspace/handles.tsx';
import { Field, Form } from './forms.tsx';
import { Lazy } from './Section.tsx';
import type { WhyProps } from './Why.tsx';
import { words } from './words.ts';
import { workloadOf } from './workload.ts';

const loadWhy = async () => (await import('./Why.tsx')).Why;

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
