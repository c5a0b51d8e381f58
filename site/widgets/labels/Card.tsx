import type { JSX } from 'preact';
import { lookup } from '#engine/api/objects.ts';
import { Icon, type IconName, LabelChip } from '../kit/index.ts';
import type { Candidate } from './inspect.ts';
import type { strings } from './strings.ts';

interface CardProps {
  candidate: Candidate;
  icon: IconName;
  /** False when kubectl refused the selector, so that nothing was compared. */
  isJudged: boolean;
  words: typeof strings.en;
}

/** One object: its labels, and how it fares against each requirement. */
export function Card({ candidate: { name, labels, isMatch, checks }, icon, isJudged, words }: CardProps): JSX.Element {
  const asked = new Set(checks.map(({ requirement }) => requirement.key));
  const shown = Object.entries(labels).filter(([key]) => asked.has(key) || !key.includes('kubernetes.io/'));
  const hidden = Object.keys(labels).length - shown.length;
  return (
    <li class="labels-card" aria-label={name} data-match={isMatch || undefined}>
      <div class="labels-card-head">
        <Icon name={icon} />
        <b>{name}</b>
        {isJudged && <span>{isMatch ? words.match : words.noMatch}</span>}
      </div>
      <div class="kit-chips">
        {shown.map(([key, value]) => (
          <LabelChip key={key} name={key} value={value} tone={asked.has(key) ? 'blue' : undefined} />
        ))}
        {hidden > 0 && <span class="kit-note">{words.builtIn(hidden)}</span>}
      </div>
      <div class="labels-checks">
        {checks.map(({ requirement, holds }, index) => (
          <p key={index} data-tone={holds ? 'green' : 'red'}>
            <Icon name={holds ? 'check' : 'cross'} />
            <span class="sr-only">{holds ? words.holds : words.fails}</span>
            <span>{words.reason(requirement, lookup(labels, requirement.key), holds)}</span>
          </p>
        ))}
      </div>
    </li>
  );
}
