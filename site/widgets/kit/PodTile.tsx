import type { ComponentChildren, JSX } from 'preact';
import type { PodView } from '../../worker/view.ts';
import type { Tone } from './chips.tsx';
import { Icon } from './Icon.tsx';

/** How a widget dresses one pod or node. */
export interface Look {
  tone?: Tone;
  emphasis?: 'highlight' | 'dim';
  /** Drawn inside it. A pod is a button, so put no control in one. */
  extra?: ComponentChildren;
}

interface PodTileProps extends Look {
  pod: PodView;
  isSelected?: boolean;
  onSelect?(): void;
}

/** A Deployment's pods share a hash, which a narrow picture leaves out. */
function PodName({ pod: { name, labels } }: { pod: PodView }): JSX.Element {
  const hash = labels['pod-template-hash'];
  const at = hash ? name.lastIndexOf(hash) : -1;
  if (!hash || at < 0) return <span class="kit-pod-name">{name}</span>;
  return (
    <span class="kit-pod-name">
      {name.slice(0, at)}
      <span class="kit-pod-hash">
        <span>{hash}</span>
      </span>
      {name.slice(at + hash.length)}
    </span>
  );
}

export function PodTile({ pod, tone = 'accent', emphasis, extra, isSelected, onSelect }: PodTileProps): JSX.Element {
  const state = pod.isTerminating ? 'leaving' : pod.status === 'Running' ? 'running' : 'waiting';
  const Tag = onSelect ? 'button' : 'span';
  return (
    <Tag
      {...(onSelect && { type: 'button', 'aria-pressed': isSelected ?? false, onClick: onSelect })}
      class="kit-pod"
      data-pod={pod.name}
      data-flip={pod.uid}
      data-flip-from={pod.node && pod.decision ? 'tray' : undefined}
      data-state={state}
      data-tone={tone}
      data-emphasis={emphasis}
    >
      <Icon name="pod" />
      <PodName pod={pod} /> <span class="kit-pod-status">{pod.status}</span>
      {extra && <span class="kit-pod-extra">{extra}</span>}
    </Tag>
  );
}
