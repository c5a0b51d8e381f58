import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFrame } from '../widgets/kit/context.ts';
import { Button, Segmented } from '../widgets/kit/controls.tsx';
import type { Look } from '../widgets/kit/PodTile.tsx';
import { isLarge } from '../worker/size.ts';
import type { NodeView } from '../worker/view.ts';
import { BenchPicture } from '../workspace/BenchView.tsx';
import { Overview } from './Overview.tsx';
import type { SelectionProps } from './selection.ts';
import { words } from './words.ts';

const VIEWS = ['cards', 'overview'] as const;

/** The cluster as cards while it is small, and as the overview when it is large or is being searched. */
export function Stage(choice: SelectionProps): JSX.Element {
  const { view } = useFrame().cluster;
  const { selection, onSelect } = choice;
  const [query, setQuery] = useState('');
  const [wanted, want] = useState<(typeof VIEWS)[number]>('cards');
  const fitsCards = !isLarge(view.nodes.length, view.pods.length);
  const shown = fitsCards && query.trim() === '' ? wanted : 'overview';
  const nodeLook = ({ name }: NodeView): Look => ({
    emphasis: name === selection?.key ? 'highlight' : undefined,
    extra: (
      <Button
        variant="quiet"
        label={words.node.changeNamed(name)}
        onClick={() => onSelect({ kind: 'node', key: name })}
      >
        {words.node.change}
      </Button>
    ),
  });
  return (
    <>
      <div class="playground-toolbar">
        <input
          type="search"
          value={query}
          aria-label={words.overview.search}
          placeholder={words.overview.searchHint}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <span class="kit-caption">{words.overview.size(view.nodes.length, view.pods.length)}</span>
        {fitsCards && (
          <Segmented
            label={words.overview.view}
            hideLabel
            value={shown}
            options={VIEWS.map((value) => ({ value, label: words.overview.views[value] }))}
            onChange={(value) => {
              want(value);
              setQuery('');
            }}
          />
        )}
      </div>
      {shown === 'overview' ? (
        <Overview view={view} query={query} {...choice} />
      ) : (
        <BenchPicture
          view={view}
          nodeLook={nodeLook}
          podLook={({ node }) => (node ? undefined : { tone: 'amber' })}
          breakdown={false}
          selected={selection?.kind === 'pod' ? selection.key : null}
          onSelect={(pod) => onSelect(pod && { kind: 'pod', key: pod.key })}
        />
      )}
    </>
  );
}
