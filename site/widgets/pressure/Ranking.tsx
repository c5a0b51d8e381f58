import type { JSX } from 'preact';
import { formatElapsed, Icon } from '../kit/index.ts';
import { formatMemory } from './status.ts';
import { type Candidate, TONES } from './story.ts';
import type { Words } from './strings.ts';

interface RankingProps {
  ranking: readonly Candidate[];
  /** When an eviction followed this ranking. Without it, the order is kept from the reader, who can guess. */
  evictedAt?: number;
  guess?: string;
  onGuess(name: string): void;
  words: Words['ranking'];
}

/** The kubelet's three questions, answered for each pod. */
export function Ranking({ ranking, evictedAt, guess, onGuess, words }: RankingProps): JSX.Element {
  const isRevealed = evictedAt !== undefined;
  const rows = isRevealed ? ranking : ranking.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <div class="kit-panel pressure-ranking">
      <table>
        <caption>{isRevealed ? words.answer(formatElapsed(evictedAt)) : words.question}</caption>
        <thead>
          <tr>
            {[words.pod, words.isOver, words.priority, words.excess].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, priority, excess }, index) => (
            <tr key={name} data-tone={TONES.get(name) ?? 'neutral'} data-victim={(isRevealed && !index) || undefined}>
              <th scope="row">
                {isRevealed ? (
                  <span>
                    {index + 1}. {name} {index === 0 && <Icon name="alert" />}
                  </span>
                ) : (
                  <label>
                    <input
                      type="radio"
                      name="pressure-guess"
                      aria-label={words.pick(name)}
                      checked={guess === name}
                      onChange={() => onGuess(name)}
                    />
                    {name}
                  </label>
                )}
              </th>
              <td>{excess > 0 ? words.yes : words.no}</td>
              <td>{priority}</td>
              <td>{excess > 0 ? formatMemory(excess) : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
