import type { ComponentChildren, JSX } from 'preact';
import { formatTaint } from '#engine/api/taints.ts';
import type { Taint } from '#engine/api/types/index.ts';
import { Icon, type IconName } from './Icon.tsx';

export type Tone = 'neutral' | 'accent' | 'blue' | 'purple' | 'green' | 'amber' | 'red';

/** Lets a long key break after its punctuation, and not in the middle of a word. */
export function breakable(text: string): ComponentChildren {
  return text.split(/(?<=[/:=.])/).flatMap((part, index) => (index > 0 ? [<wbr key={index} />, part] : [part]));
}

export function Chip(props: { tone?: Tone; icon?: IconName; children: ComponentChildren }): JSX.Element {
  return (
    <span class="kit-chip" data-tone={props.tone ?? 'neutral'}>
      {props.icon && <Icon name={props.icon} />}
      <span>{props.children}</span>
    </span>
  );
}

export function LabelChip({ name, value, tone }: { name: string; value: string; tone?: Tone }): JSX.Element {
  return (
    <Chip icon="tag" tone={tone}>
      {breakable(`${name}=${value}`)}
    </Chip>
  );
}

export function TaintChip({ taint }: { taint: Taint }): JSX.Element {
  return (
    <Chip icon="ban" tone={taint.effect === 'NoExecute' ? 'red' : 'amber'}>
      {breakable(formatTaint(taint))}
    </Chip>
  );
}
