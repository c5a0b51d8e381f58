import type { JSX } from 'preact';
import type { Decision, FeasibleNode, ScoreName } from '#engine/scheduler/decision.ts';
import { Icon, type NodeView } from '../kit/index.ts';
import { feasibleNode } from './reading.ts';
import type { Words } from './strings.ts';

/** The plugins that the files on offer change. The rest share a row. */
const PLUGINS: readonly ScoreName[] = ['NodeResourcesFit', 'PodTopologySpread'];

const rest = ({ scores, total }: FeasibleNode): number =>
  PLUGINS.reduce((left, plugin) => left - (scores[plugin] ?? 0), total);

interface ScoresProps {
  nodes: readonly NodeView[];
  decision?: Decision;
  caption: string;
  /** The plugin that made the two sides part. */
  decisive?: ScoreName;
  words: Words;
}

/** One pod's scores, each column under its node. */
export function Scores({ nodes, decision, caption, decisive, words }: ScoresProps): JSX.Element {
  const row = (label: string, read: (node: FeasibleNode) => number | undefined): JSX.Element => (
    <tr key={label} data-decisive={label === decisive || undefined}>
      <th scope="row">{label}</th>
      {nodes.map(({ name }) => {
        const node = feasibleNode(decision, name);
        const isScored = node && Object.keys(node.scores).length > 0;
        return (
          <td key={name} data-chosen={name === decision?.selected || undefined}>
            {(isScored ? read(node) : undefined) ?? '–'}
          </td>
        );
      })}
    </tr>
  );
  return (
    <table class="profiles-scores" aria-label={caption}>
      <thead>
        <tr>
          <td class="sr-only" />
          {nodes.map(({ name }) => (
            <th key={name} scope="col">
              {name}
              {name === decision?.selected && (
                <span role="img" aria-label={words.chosen} data-tone="accent">
                  <Icon name="check" />
                </span>
              )}
              {!feasibleNode(decision, name) && (
                <span role="img" aria-label={words.filtered} title={words.filtered} data-tone="red">
                  <Icon name="cross" />
                </span>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PLUGINS.map((plugin) => row(plugin, ({ scores }) => scores[plugin]))}
        {row(words.otherPlugins, rest)}
        {row(words.total, ({ total }) => total)}
      </tbody>
    </table>
  );
}
