import type { JSX } from 'preact';
import { ZONE_LABEL } from '#engine/api/well-known.ts';
import { useFrame } from '../widgets/kit/context.ts';
import { Button, Toggle } from '../widgets/kit/controls.tsx';
import { NodeCard } from '../widgets/kit/NodeCard.tsx';
import type { NodeView } from '../worker/view.ts';
import { labelsWorthShowing } from '../workspace/BenchView.tsx';
import { NodeControls } from '../workspace/handles.tsx';
import { Field, Form } from './forms.tsx';
import { PodList } from './PodList.tsx';
import { zoneOf } from './search.ts';
import type { SelectionProps } from './selection.ts';
import { words } from './words.ts';

/** A node with its pods, and the ways to change it, break it and mend it. */
export function NodeDetails({ node, ...choice }: SelectionProps & { node: NodeView }): JSX.Element {
  const { view } = useFrame().cluster;
  const { name, machine } = node;
  const labels = labelsWorthShowing({ ...view, nodes: [node] });
  const network = (verb: string): string[] => ['docker', 'network', verb, 'kind', name];
  // Unlike ssh, this reaches a node that is off the network.
  const kubelet = (verb: string): string[] => ['docker', 'exec', name, 'systemctl', verb, 'kubelet'];
  const moveTo = (zone: string): string[] => ['kubectl', 'label', 'node', name, `${ZONE_LABEL}=${zone}`, '--overwrite'];
  return (
    <>
      <div class="kit-picture">
        <NodeCard node={node} labels={labels} requests>
          <PodList pods={view.pods.filter((pod) => pod.node === name)} {...choice} />
        </NodeCard>
      </div>
      {machine && (
        <div class="kit-row">
          <Toggle checked={machine.isConnected} on={network('connect')} off={network('disconnect')}>
            {words.node.network}
          </Toggle>
          <Toggle checked={machine.isKubeletRunning} on={kubelet('start')} off={kubelet('stop')}>
            {words.node.kubelet}
          </Toggle>
        </div>
      )}
      <div class="workspace-handles">
        <NodeControls node={node} labels={labels} />
      </div>
      <Form submit={words.node.move} command={(field) => moveTo(field('zone'))}>
        <Field label={words.form.zone} name="zone" defaultValue={zoneOf(node)} required />
      </Form>
      <div class="kit-row">
        <Button command={['kubectl', 'describe', 'node', name]}>{words.node.describe}</Button>
        <Button command={['kubectl', 'drain', name, '--ignore-daemonsets']}>{words.node.drain}</Button>
        <Button command={['kubectl', 'delete', 'node', name]}>{words.node.delete}</Button>
      </div>
    </>
  );
}
