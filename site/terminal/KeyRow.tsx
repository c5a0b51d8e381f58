import type { JSX } from 'preact';
import { translate } from '../i18n/index.ts';
import { strings } from './console-strings.ts';
import styles from './key-row.css?inline';

const words = translate(strings, document.documentElement.lang).keys;
const labels: Readonly<Record<string, string>> = words.labels;
const CAPS: Readonly<Record<string, string>> = {
  Escape: 'esc',
  Tab: 'tab',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** What a terminal gets for the keys that are not characters. */
export const KEY_SEQUENCES: Readonly<Record<string, string>> = {
  Tab: '\t',
  ArrowUp: '\x1b[A',
  ArrowDown: '\x1b[B',
  ArrowRight: '\x1b[C',
  ArrowLeft: '\x1b[D',
};

/** The keys that a phone's keyboard lacks or hides, named as `KeyboardEvent.key` names them. */
export function KeyRow({ keys, onPress }: { keys: readonly string[]; onPress(key: string): void }): JSX.Element {
  return (
    <fieldset class="key-row" aria-label={words.name}>
      <style>{styles}</style>
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          aria-label={labels[key]}
          // Taking the focus would lower the keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPress(key)}
        >
          {CAPS[key] ?? key}
        </button>
      ))}
    </fieldset>
  );
}
