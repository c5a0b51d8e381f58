import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import type { NodeView } from '../worker/view.ts';
import { loadOf, statusesOf, zoneOf } from './search.ts';
import { words } from './words.ts';

interface NodeMapProps {
  nodes: readonly NodeView[];
  /** The nodes that a search found, or found a pod on. The rest fade. */
  lit?: ReadonlySet<string>;
  /** The nodes with a pod that is not well. */
  troubled: ReadonlySet<string>;
  selected?: string;
  onSelect(name: string): void;
}

const STATES = ['down', 'cordoned', 'troubled'] as const;

function stateOf(node: NodeView, troubled: ReadonlySet<string>): (typeof STATES)[number] | undefined {
  const { machine } = node;
  if (!node.isReady || (machine && !(machine.isConnected && machine.isKubeletRunning))) return 'down';
  if (node.isCordoned) return 'cordoned';
  return node.hasMemoryPressure || troubled.has(node.name) ? 'troubled' : undefined;
}

function byZone(nodes: readonly NodeView[]): [zone: string, nodes: NodeView[]][] {
  const zones = [...new Set(nodes.map(zoneOf))].sort();
  return zones.map((zone) => [zone, nodes.filter((node) => zoneOf(node) === zone)]);
}

/** How many cells the row of this one holds. */
function columnsAround(cell: HTMLElement | null): number {
  return cell?.parentElement ? getComputedStyle(cell.parentElement).gridTemplateColumns.split(' ').length : 1;
}

/** One cell for each node, by zone. It is one stop for Tab, and the arrow keys move in it. */
export function NodeMap({ nodes, lit, troubled, selected, onSelect }: NodeMapProps): JSX.Element {
  const id = useId();
  const zones = useMemo(() => byZone(nodes), [nodes]);
  const [moved, move] = useState<string>();
  const order = useMemo(() => zones.flatMap(([, members]) => members.map(({ name }) => name)), [zones]);
  const active = moved && order.includes(moved) ? moved : order[0];
  const cellOf = (name?: string): HTMLElement | null => document.getElementById(`${id}-${name}`);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (active === undefined) return;
    const row = columnsAround(cellOf(active));
    const all = order.length;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -row,
      ArrowDown: row,
      Home: -all,
      End: all,
    };
    const step = steps[event.key];
    if (step) {
      const next = order[Math.max(0, Math.min(all - 1, order.indexOf(active) + step))];
      move(next);
      cellOf(next)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' || event.key === ' ') onSelect(active);
    else return;
    event.preventDefault();
  };
  const onClick = ({ target }: MouseEvent): void => {
    const name = (target as HTMLElement).dataset.node;
    if (!name) return;
    move(name);
    onSelect(name);
  };
  // The clock draws the page again at each tick, and most ticks change no node.
  const groups = useMemo(
    () =>
      zones.map(([zone, members]) => (
        // biome-ignore lint/a11y/useSemanticElements: a listbox holds groups, and no fieldset.
        <div key={zone} class="playground-zone" role="group" aria-label={words.overview.zone(zone)}>
          <p aria-hidden="true">
            <b>{words.overview.zone(zone)}</b> {words.overview.nodes(members.length)}
          </p>
          <div class="playground-cells">
            {members.map((node) => {
              const [state, percent] = [stateOf(node, troubled), Math.round(loadOf(node) * 100)];
              const notes = [
                ...statusesOf(node),
                ...(state && state !== 'cordoned' ? [words.overview.legend[state]] : []),
              ];
              return (
                // biome-ignore lint/a11y/useFocusableInteractive: the listbox keeps the focus.
                <div
                  key={node.name}
                  id={`${id}-${node.name}`}
                  class="playground-cell"
                  role="option"
                  aria-selected={node.name === selected}
                  title={words.overview.cell(node.name, percent, notes)}
                  data-node={node.name}
                  data-state={state}
                  data-active={node.name === active || undefined}
                  data-faded={(lit && !lit.has(node.name)) || undefined}
                  style={`--load:${percent}%`}
                />
              );
            })}
          </div>
        </div>
      )),
    [zones, lit, troubled, selected, active, id],
  );
  return (
    <>
      <div
        class="playground-map"
        role="listbox"
        tabIndex={0}
        aria-label={words.overview.map}
        aria-activedescendant={`${id}-${active}`}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        {groups}
      </div>
      <p class="playground-legend">
        {(['load', ...STATES] as const).map((state) => (
          <span key={state}>
            <i class="playground-cell" data-state={state} /> {words.overview.legend[state]}
          </span>
        ))}
      </p>
    </>
  );
}
