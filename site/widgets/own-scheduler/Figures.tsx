import type { JSX } from 'preact';
import type { NodeView } from '../kit/index.ts';
import type { WorkerReport } from './inspect.ts';
import type { Words } from './strings.ts';

/** What a worker last reported, beside what it uses now. */
export function Figures({ node, report, words }: { node: NodeView; report: WorkerReport; words: Words }): JSX.Element {
  return (
    <table class="own-figures">
      <thead>
        <tr>
          <td />
          <th scope="col">{words.reported(report.age)}</th>
          <th scope="col">{words.now}</th>
        </tr>
      </thead>
      <tbody>
        {(['cpu', 'memory'] as const).map((resource) => {
          const now = (100 * node.usage[resource]) / (node.allocatable[resource] || 1);
          return (
            <tr key={resource}>
              <th scope="row">{words[resource]}</th>
              <td style={{ '--at': `${Number(report[resource]) || 0}%` }}>
                {JSON.stringify(report[resource]) ?? words.absent}
              </td>
              <td style={{ '--at': `${now}%` }}>{now.toFixed(0)}%</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
