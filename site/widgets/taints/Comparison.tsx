import type { JSX } from 'preact';
import { tolerates } from '#engine/api/taints.ts';
import type { Taint, Toleration } from '#engine/api/types/index.ts';
import { Chip } from '../kit/index.ts';
import { type Column, ownTolerations, type Row } from './axes.ts';
import type { Words } from './strings.ts';

const FIELDS = ['key', 'value', 'effect'] as const;
type Field = (typeof FIELDS)[number];

/** What a toleration asks of each field, with its wildcards spelled out. */
export function spell({ key, operator, value, effect }: Toleration, words: Words): Record<Field, string> {
  return {
    key: key || words.anyKey,
    value: operator === 'Exists' ? words.anyValue : value || words.none,
    effect: effect || words.anyEffect,
  };
}

/** Asks the engine about one field, by leaving the other two open. */
function agrees(field: Field, toleration: Toleration, taint: Taint): boolean {
  const { operator, value } = toleration;
  return tolerates(field === 'value' ? { operator, value } : { operator: 'Exists', [field]: toleration[field] }, taint);
}

/** One cell of the matrix, field by field. */
export function Comparison({ row, column, words }: { row: Row; column: Column; words: Words }): JSX.Element {
  const { taint, id } = column;
  const tolerations = ownTolerations(row, taint);
  const text = words.comparison;
  return (
    <>
      <b class="taints-compared">{text.title(row.name, id)}</b>
      {tolerations.length === 0 && <span>{text.nothing}</span>}
      {tolerations.map((toleration, index) => (
        <div key={index} class="kit-chips">
          {FIELDS.map((field) => {
            const isMatch = agrees(field, toleration, taint);
            const sentence = isMatch ? text.matches : text.differs;
            return (
              <Chip key={field} tone={isMatch ? 'green' : 'red'} icon={isMatch ? 'check' : 'cross'}>
                {`${field}: ${sentence(spell(toleration, words)[field], taint[field] || words.none)}`}
              </Chip>
            );
          })}
        </div>
      ))}
    </>
  );
}
