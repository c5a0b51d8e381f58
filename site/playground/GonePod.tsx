import type { JSX } from 'preact';
import { useFrame } from '../widgets/kit/context.ts';
import { Button } from '../widgets/kit/controls.tsx';
import type { PodView } from '../worker/view.ts';
import { PodList } from './PodList.tsx';
import type { SelectionProps } from './selection.ts';
import { words } from './words.ts';
import { workloadOf } from './workload.ts';

const familyOf = (pod: PodView): string | undefined =>
  workloadOf(pod) ?? (pod.owner && `${pod.owner.kind.toLowerCase()}/${pod.owner.name}`);

/** A pod that went while it was selected, as one does when a fix changes its owner, and the pods that follow it. */
export function GonePod({ pod, ...choice }: SelectionProps & { pod: PodView }): JSX.Element {
  const { pods } = useFrame().cluster.view;
  const { name, namespace } = pod;
  const family = familyOf(pod);
  const kin = pods.filter((each) => each.namespace === namespace && familyOf(each) === family);
  return (
    <>
      {family && kin.length > 0 && (
        <div class="kit-picture">
          <p class="kit-caption">{words.details.kin(family)}</p>
          <PodList pods={kin} {...choice} />
        </div>
      )}
      <div class="kit-row">
        <Button command={['why', name, ...(namespace === 'default' ? [] : ['-n', namespace])]}>
          {words.details.whyGone}
        </Button>
      </div>
    </>
  );
}
