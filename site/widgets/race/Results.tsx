import type { JSX } from 'preact';
import type { Lane } from '#engine/race/index.ts';
import type { Resource } from '#engine/race/lane.ts';
import type { Words } from './strings.ts';

const COLUMNS = ['gap', 'wait', 'neverRan', 'evicted', 'oomKilled', 'nodesUsed'] as const;
type Column = (typeof COLUMNS)[number];
/** Anything above 0 in these is harm to a pod. */
const HARMS: readonly Column[] = ['neverRan', 'evicted', 'oomKilled'];

interface ResultsProps {
  lanes: readonly Lane[];
  nameOf(lane: Lane): string;
  resource: Resource;
  words: Words;
}

/** A measure to a row, so that the four schedulers fit across a phone. */
export function Results({ lanes, nameOf, resource, words }: ResultsProps): JSX.Element {
  const units: Partial<Record<Column, string>> = words.units;
  return (
    <div class="kit-panel race-results">
      <table aria-label={words.results}>
        <thead>
          <tr>
            <td />
            {lanes.map((lane) => (
              <th key={lane.id} scope="col" data-lane={lane.id}>
                {nameOf(lane)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {COLUMNS.map((column) => (
            <tr key={column}>
              <th scope="row">{words.columns[column]}</th>
              {lanes.map(({ id, measures }) => {
                const value = column === 'gap' ? measures.gap[resource] : measures[column];
                return (
                  <td key={id} data-lane={id} data-harm={(value > 0 && HARMS.includes(column)) || undefined}>
                    {value}
                    {units[column] && <small>{units[column]}</small>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <details>
        <summary>{words.method}</summary>
        <dl>
          {COLUMNS.map((column) => (
            <div key={column}>
              <dt>{words.columns[column]}</dt>
              <dd>{words.definitions[column]}</dd>
            </div>
          ))}
        </dl>
        <p class="kit-note">{words.setting}</p>
      </details>
    </div>
  );
}
