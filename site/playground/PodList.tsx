import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../widgets/kit/controls.tsx';
import { PodTile } from '../widgets/kit/PodTile.tsx';
import type { PodView } from '../worker/view.ts';
import type { SelectionProps } from './selection.ts';
import { words } from './words.ts';

const PAGE = 12;

/** The first few of a list, and a button for more. */
export function Few<T>({ items, draw }: { items: readonly T[]; draw(item: T): JSX.Element }): JSX.Element {
  const [shown, show] = useState(PAGE);
  return (
    <div class="kit-pods">
      {items.slice(0, shown).map(draw)}
      {items.length > shown && (
        <Button variant="quiet" onClick={() => show(shown * 2)}>
          {words.overview.more(items.length - shown)}
        </Button>
      )}
    </div>
  );
}

export function PodList({ pods, selection, onSelect }: SelectionProps & { pods: readonly PodView[] }): JSX.Element {
  const draw = (pod: PodView): JSX.Element => (
    <PodTile
      key={pod.uid}
      pod={pod}
      tone={pod.node ? 'accent' : 'amber'}
      extra={pod.namespace !== 'default' && pod.namespace}
      isSelected={pod.key === selection?.key}
      onSelect={() => onSelect({ kind: 'pod', key: pod.key })}
    />
  );
  return <Few items={pods} draw={draw} />;
}
