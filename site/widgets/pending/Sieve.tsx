import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type ClusterView, Icon } from '../kit/index.ts';
import { type Cell, type Column, FILTERS } from './columns.ts';
import { remedyFor } from './remedy.ts';
import type { Words } from './strings.ts';

const LOOKS = {
  passed: { tone: 'green', icon: 'check' },
  unchecked: { tone: 'neutral', icon: 'minus' },
  clear: { tone: 'neutral', icon: 'check' },
  reported: { tone: 'red', icon: 'cross' },
  hidden: { tone: 'amber', icon: 'alert' },
} as const;

function stateOf({ fault, isReached, isReported }: Cell, isRevealed: boolean): keyof typeof LOOKS {
  if (isReported) return 'reported';
  if (isRevealed && fault) return 'hidden';
  if (isReached) return 'passed';
  return isRevealed ? 'clear' : 'unchecked';
}

interface SieveProps {
  columns: readonly Column[];
  view: ClusterView;
  /** The node that has the pod, if any. */
  chosen?: string;
  isRevealed: boolean;
  words: Words;
}

/** Each node's way down through the filters. */
export function Sieve({ columns, view, chosen, isRevealed, words }: SieveProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  // A button goes with its fault, and would take the keyboard's place in the page with it.
  const keepFocus = (): void => panel.current?.focus({ preventScroll: true });

  const draw = (node: string, cell: Cell): JSX.Element => {
    const state = stateOf(cell, isRevealed);
    const remedy = (cell.isReported || isRevealed) && cell.fault ? remedyFor(cell.fault, node, view, words) : undefined;
    // The control plane is closed on purpose, so the widget does not offer to open it.
    const isWorker = view.nodes.some(({ name, isControlPlane }) => name === node && !isControlPlane);
    const fix = isWorker && !chosen ? remedy?.fix : undefined;
    return (
      <td key={node} data-node={node} data-state={state} data-tone={LOOKS[state].tone}>
        <span class="pending-finding">
          <span class="pending-state">
            <Icon name={LOOKS[state].icon} />
            {words.states[state]}
          </span>
          {remedy && <span class="pending-fact">{remedy.fact}</span>}
        </span>
        {fix && (
          <Button command={fix.command} onClick={keepFocus} label={words.fixes.on(fix.label, node)}>
            {fix.label}
          </Button>
        )}
      </td>
    );
  };

  return (
    <div class="kit-panel pending-sieve" tabIndex={-1} ref={panel}>
      <table style={{ '--columns': columns.length }}>
        <caption class="kit-caption">{words.caption}</caption>
        <thead>
          <tr>
            <td />
            {columns.map(({ node }) => (
              <th key={node} scope="col" data-chosen={node === chosen || undefined}>
                <Icon name={node === chosen ? 'pod' : 'node'} />
                {node}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FILTERS.map(({ plugin }, index) => (
            <tr key={plugin}>
              <th scope="row">{`${index + 1}. ${words.filters[plugin]}`}</th>
              {columns.map(({ node, cells }) => draw(node, cells[index] as Cell))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
