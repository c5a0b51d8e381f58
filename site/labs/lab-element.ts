import { attemptsOf, isFinished } from '../progress/labs.ts';
import { subscribe } from '../progress/store.ts';
import { reportNotLoaded } from '../recovery/events.ts';

/** A lab's card. The lab is open while the address ends in its link, so a reload and the Back button both work. */
class CourseLab extends HTMLElement {
  readonly #link = this.querySelector('.kit-button') as HTMLAnchorElement;
  #close?: Promise<(() => void) | undefined>;
  /** The address before this one is the chapter's, so Back is the way out. */
  #wasOpenedHere = false;

  connectedCallback(): void {
    this.#link.addEventListener('click', () => {
      // An open lab covers its link, so this one failed to load.
      if (location.hash === this.#link.hash) this.#close = this.#close?.then((close) => close ?? this.#open());
      else this.#wasOpenedHere = true;
    });
    addEventListener('hashchange', () => this.#followAddress());
    subscribe(() => this.#showProgress());
    this.#showProgress();
    this.#followAddress();
  }

  #showProgress(): void {
    const { lab = '', start = '', resume = '' } = this.dataset;
    this.toggleAttribute('data-finished', isFinished(lab));
    this.#link.textContent = attemptsOf(lab).length > 0 ? resume : start;
  }

  #followAddress(): void {
    if (location.hash === this.#link.hash) this.#close ??= this.#open();
    else {
      this.#close?.then((close) => close?.());
      this.#close = undefined;
    }
  }

  async #open(): Promise<(() => void) | undefined> {
    const leave = (): void => (this.#wasOpenedHere ? history.back() : location.replace(`#${this.id}`));
    try {
      const { openLab } = await import('./LabWorkspace.tsx');
      return openLab(JSON.parse(this.dataset.spec ?? ''), leave);
    } catch {
      // The address stays, so that the retry's reload opens the lab.
      reportNotLoaded();
      return undefined;
    }
  }
}

customElements.define('course-lab', CourseLab);
