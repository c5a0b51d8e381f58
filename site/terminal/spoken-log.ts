import type { Words } from './console-strings.ts';

const MAX_ENTRIES = 100;
/** A screen reader reads out all that is added, and cannot skim. */
const MAX_CHARACTERS = 3000;

/**
 * The terminal as plain text, for a screen reader to announce and to browse. xterm's own mode for that would read the
 * whole line again at each key, since the editor redraws it, and turns off some input methods.
 */
export class SpokenLog {
  readonly element = document.createElement('div');
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
    this.element.className = 'sr-only';
    this.element.style.contain = 'strict';
    this.element.setAttribute('role', 'log');
    this.element.setAttribute('aria-label', words.log);
  }

  add(text: string): void {
    if (text.trim() === '') return;
    const more = text.length - MAX_CHARACTERS;
    const entry = this.element.appendChild(document.createElement('pre'));
    entry.textContent = more > 0 ? `${text.slice(0, MAX_CHARACTERS)}\n${this.#words.moreToRead(more)}` : text;
    if (this.element.childElementCount > MAX_ENTRIES) this.element.firstElementChild?.remove();
  }
}
