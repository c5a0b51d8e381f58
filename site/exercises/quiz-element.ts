import type { FixTask } from '#engine/exercise/fix.ts';
import { type Claim, holds } from '#engine/exercise/outcomes.ts';

/** What the page needs to mark an answer. */
export interface QuizKey {
  readonly scenario: string;
  readonly answer: string;
  /** For answers that are picked or typed freely: what each option would be. */
  readonly claims?: Readonly<Record<string, Claim>>;
  readonly task?: FixTask;
}

/** The build has rendered all the feedback, so marking an answer is choosing which piece to show. */
class CourseQuiz extends HTMLElement {
  readonly #key: QuizKey = JSON.parse(this.dataset.key ?? '');

  connectedCallback(): void {
    this.addEventListener('submit', (event) => {
      event.preventDefault();
      const values = new FormData(event.target as HTMLFormElement).getAll('answer').map(String);
      if (values.join('') === '') this.#show(':unanswered');
      else if (this.#key.task) void this.#markFix(this.#key.task, values.join(''));
      else this.#mark(this.#optionFor(values));
    });
    this.addEventListener('reset', () => this.#show(undefined));
    // Old feedback would be about another answer. An editor keeps it, to work from.
    this.addEventListener('input', () => this.#key.task ?? this.#show(undefined));
  }

  #optionFor(values: string[]): string | undefined {
    const { claims } = this.#key;
    if (!claims) return values[0];
    const outcome = this.dataset.kind === 'time' ? Number(values[0]) : values.toSorted();
    return Object.entries(claims).find(([, claim]) => holds(claim, outcome))?.[0];
  }

  async #markFix(task: FixTask, text: string): Promise<void> {
    this.#show(':checking');
    try {
      const { showFixResult } = await import('./fix-result.tsx');
      const panel = this.querySelector('[data-evidence]') as HTMLElement;
      this.#mark((await showFixResult(panel, this.#key.scenario, task, text)) ? this.#key.answer : undefined);
    } catch {
      this.#show(':not-loaded');
    }
  }

  #mark(option: string | undefined): void {
    this.#show(option ?? ':unmatched', true);
    this.dataset.result = option === this.#key.answer ? 'right' : 'wrong';
    this.dataset.tried = '';
  }

  #show(feedback: string | undefined, withEvidence = false): void {
    delete this.dataset.result;
    for (const block of this.querySelectorAll<HTMLElement>('[data-feedback]'))
      block.hidden = block.dataset.feedback !== feedback;
    for (const block of this.querySelectorAll<HTMLElement>('[data-evidence]')) {
      block.hidden = !withEvidence || (block.dataset.evidence !== '' && block.dataset.evidence !== feedback);
    }
  }
}

customElements.define('course-quiz', CourseQuiz);
