import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tolerates } from '#engine/api/taints.ts';
import type { Taint } from '#engine/api/types/index.ts';
import { Icon, type IconName, Toggle, type Tone } from '../kit/index.ts';
import { type Column, NODE, ownTolerations, type Row } from './axes.ts';
import { Comparison, spell } from './Comparison.tsx';
import type { Words } from './strings.ts';

const UNTOLERATED = {
  PreferNoSchedule: { tone: 'neutral', icon: 'minus' },
  NoSchedule: { tone: 'amber', icon: 'ban' },
  NoExecute: { tone: 'red', icon: 'cross' },
} as const;

function verdictOf(row: Row, taint: Taint, words: Words['cell']): { tone: Tone; icon: IconName; text: string } {
  const match = row.tolerations.find((toleration) => tolerates(toleration, taint));
  if (!match) return { ...UNTOLERATED[taint.effect], text: words[taint.effect] };
  if (match.tolerationSeconds === undefined) return { tone: 'green', icon: 'check', text: words.tolerated };
  return { tone: 'blue', icon: 'clock', text: words.limited(match.tolerationSeconds) };
}

function TaintHeader({ column: { id, taint, isOn } }: { column: Column }): JSX.Element {
  return (
    <th scope="col">
      <Toggle
        checked={isOn}
        label={id}
        on={['kubectl', 'taint', 'node', NODE, id, '--overwrite']}
        off={['kubectl', 'taint', 'node', NODE, `${id}-`]}
      >
        <span>{taint.value ? `${taint.key}=${taint.value}` : taint.key}</span>
        <b>{taint.effect.replace(/^Prefer/, '$&\u200b')}</b>
      </Toggle>
    </th>
  );
}

function PodHeader({ row, words }: { row: Row; words: Words }): JSX.Element {
  const lines = ownTolerations(row).map((toleration) => {
    const { key, value, effect } = spell(toleration, words);
    const { operator, tolerationSeconds: limit } = toleration;
    const exists = toleration.key ? `${key} Exists` : `Exists, ${key}`;
    const subject = operator === 'Exists' ? exists : `${key} Equal ${value}`;
    return [subject, effect, ...(limit === undefined ? [] : [words.seconds(limit)])].join(', ');
  });
  return (
    <th scope="row" data-gone={!row.pod || undefined}>
      <b class="taints-name">{row.name}</b>
      <span class="taints-place">{row.pod ? (row.pod.node ?? row.pod.status) : words.gone}</span>
      <span class="taints-toleration">{lines.join('\n') || words.noToleration}</span>
    </th>
  );
}

interface MatrixProps {
  rows: readonly Row[];
  columns: readonly Column[];
  words: Words;
}

/** What each taint means for each pod. A column's switch puts its taint on the node. */
export function Matrix({ rows, columns, words }: MatrixProps): JSX.Element {
  const [selected, select] = useState<{ name: string; id: string }>();
  const selectedRow = rows.find(({ name }) => name === selected?.name);
  const selectedColumn = columns.find(({ id }) => id === selected?.id);

  const cell = (row: Row, column: Column): JSX.Element => {
    const { tone, icon, text } = verdictOf(row, column.taint, words.cell);
    const isSelected = row === selectedRow && column === selectedColumn;
    return (
      <td key={column.id}>
        <button
          type="button"
          class="taints-cell"
          data-tone={tone}
          data-on={column.isOn || undefined}
          aria-pressed={isSelected}
          aria-label={words.cell.label(row.name, column.id, text)}
          onClick={() => select(isSelected ? undefined : { name: row.name, id: column.id })}
        >
          <Icon name={icon} />
          {text}
        </button>
      </td>
    );
  };

  return (
    <div class="kit-panel taints-matrix">
      <div class="taints-scroll">
        <table style={{ '--columns': columns.length }}>
          <caption class="kit-caption">{words.caption(NODE)}</caption>
          <thead>
            <tr>
              <td class="kit-caption">{words.corner}</td>
              {columns.map((column) => (
                <TaintHeader key={column.id} column={column} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.name}>
                <PodHeader row={row} words={words} />
                {columns.map((column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="taints-comparison" aria-live="polite">
        {selectedRow && selectedColumn ? (
          <Comparison row={selectedRow} column={selectedColumn} words={words} />
        ) : (
          words.comparison.hint
        )}
      </div>
    </div>
  );
}
