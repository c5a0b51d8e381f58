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
      <span class="kit-pod-name">{pod.name}</span> <span class="kit-pod-status">{pod.status}</span>
      {extra && <span class="kit-pod-extra">{extra}</span>}
    </Tag>
  );
}
