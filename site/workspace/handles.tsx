// Controls in the picture. Each types its command into the terminal, so that it is seen and kept like any other.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatTaint } from '#engine/api/taints.ts';
import { translate } from '../i18n/index.ts';
import { useFrame } from '../widgets/kit/context.ts';
import { Button, TextField, Toggle } from '../widgets/kit/controls.tsx';
import type { NodeView, PodView } from '../worker/view.ts';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang);

interface NodeProps {
  node: NodeView;
  /** The keys of the labels that can be removed. */
  labels: readonly string[];
}

export function NodeControls({ node, labels }: NodeProps): JSX.Element {
  const { cluster } = useFrame();
  const [text, setText] = useState('');
  const mark = (verb: string, ...args: string[]): string[] => ['kubectl', verb, 'node', node.name, ...args];
  const removals = [
    ...labels
      .filter((key) => Object.hasOwn(node.labels, key))
      .map((key) => ({ name: `${key}=${node.labels[key]}`, command: mark('label', `${key}-`) })),
    ...node.taints.map((taint) => ({ name: formatTaint(taint), command: mark('taint', `${formatTaint(taint)}-`) })),
  ];
  const add = (event: Event): void => {
    event.preventDefault();
    if (text.trim() === '') return;
    cluster.run(mark(text.includes(':') ? 'taint' : 'label', text.trim(), '--overwrite'));
    setText('');
  };
  return (
    <>
      <Toggle checked={node.isCordoned} on={['kubectl', 'cordon', node.name]} off={['kubectl', 'uncordon', node.name]}>
        {words.cordoned}
      </Toggle>
      {removals.map(({ name, command }) => (
        <Button key={name} variant="quiet" icon="cross" label={words.remove(name)} command={command}>
          <code>{name}</code>
        </Button>
      ))}
      <form onSubmit={add}>
        <TextField label={words.newMark} value={text} onInput={setText} placeholder="key=value:NoSchedule" />
        <button type="submit" class="kit-button">
          {words.add}
        </button>
      </form>
    </>
  );
}

export function NodeHandles(props: NodeProps): JSX.Element {
  return (
    <details class="workspace-handles">
      <summary aria-label={words.changeNode(props.node.name)}>{words.change}</summary>
      <NodeControls {...props} />
    </details>
  );
}

export function PodHandles({ pod: { name, namespace } }: { pod: PodView }): JSX.Element {
  const target = [name, ...(namespace === 'default' ? [] : ['-n', namespace])];
  return (
    <div class="kit-row">
      <Button command={['why', ...target]}>{words.why}</Button>
      <Button command={['kubectl', 'describe', 'pod', ...target]}>{words.describe}</Button>
      <Button command={['kubectl', 'edit', 'pod', ...target]}>{words.edit}</Button>
      <Button command={['kubectl', 'delete', 'pod', ...target]}>{words.delete}</Button>
    </div>
  );
}
