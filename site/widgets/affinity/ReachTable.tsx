import type { JSX } from 'preact';
import { isRejected } from '#engine/scheduler/decision.ts';
import { Icon, type NodeView } from '../kit/index.ts';
import { type Cell, type Row, toneOf } from './rows.ts';
import type { Words } from './strings.ts';

function Verdict({ cell: { verdict, isWrong }, words }: { cell: Cell; words: Words }): JSX.Element {
  if (!verdict) return <span>{words.unknown}</span>;
  if (isRejected(verdict)) {
    return (
      <>
        <strong>
          <Icon name="cross" />
          {words.no}
        </strong>{' '}
        <span>{words.rejectedBy[verdict.rejectedBy] ?? verdict.reasons.join(', ')}</span>
      </>
    );
  }
  return (
    <>
      <strong>
        <Icon name={isWrong ? 'alert' : 'check'} />
        {words.yes}
      </strong>{' '}
      <span>{isWrong ? words.wrongNode : words.ownNode}</span>
    </>
  );
}

interface ReachTableProps {
  rows: readonly Row[];
  nodes: readonly NodeView[];
  words: Words;
}

export function ReachTable({ rows, nodes, words }: ReachTableProps): JSX.Element {
  return (
    <div class="affinity-table">
      <table>
        <caption class="kit-caption">{words.table}</caption>
        <thead>
          <tr>
            <td />
            {nodes.map((node) => (
              <th key={node.name} scope="col" data-tone={toneOf(node)}>
                {node.name} <span>{node.labels.color ?? words.noColor}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pod, cells }) => (
            <tr key={pod.name}>
              <th scope="row" data-tone={toneOf(pod)}>
                <Icon name="pod" /> {pod.name}
              </th>
              {cells.map((cell) => (
                <td
                  key={cell.node.name}
                  data-tone={cell.isWrong ? 'amber' : cell.isOpen ? 'green' : 'neutral'}
                  data-open={cell.isOpen || undefined}
                >
                  <Verdict cell={cell} words={words} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
