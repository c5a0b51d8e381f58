import type { FixTask } from '#engine/exercise/fix.ts';
import { type Claim, holds } from '#engine/exercise/outcomes.ts';
import { type Mark, saveAnswer } from '../progress/quizzes.ts';
import { QUIZ } from '../progress/records.ts';
import { read, subscribe } from '../progress/store.ts';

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
  readonly #id = this.dataset.quiz ?? '';
  /** The review page asks afresh, and only a right first try clears the miss. */
  readonly #isReview = 'review' in this.dataset;
  /** The record that the form shows, as JSON, to tell another tab's change from this one's. */
  #shown: string | undefined;
  #isSaving = false;
  #hasAnswered = false;

  connectedCallback(): void {
    this.addEventListener('submit', (event) => {
      event.preventDefault();
      const values = this.#values();
      if (values.join('') === '') this.#show(':unanswered');
      else if (this.#key.task) void this.#markFix(this.#key.task, values.join(''));
      else this.#answer(values, this.#optionFor(values));
    });
    this.addEventListener('reset', () => {
      this.#show(undefined);
      this.#save([]);
    });
    this.addEventListener('input', () => {
      // Old feedback would be about another answer. An editor keeps it, to work from.
      if (!this.#key.task) this.#show(undefined);
      if (this.#key.task || !this.#isReview) this.#save(this.#values());
    });
    if (!this.#isReview) subscribe(() => this.#restore());
    // A fix that is still in hand is work to go on with, even in a review.
    if (!this.#isReview || (this.#key.task && read(QUIZ, this.#id)?.result !== 'right')) this.#restore();
  }

  #values(): string[] {
    return new FormData(this.querySelector('form') as HTMLFormElement).getAll('answer').map(String);
  }

  #save(answer: string[], mark?: Mark): void {
    this.#isSaving = true;
    this.#shown = JSON.stringify(saveAnswer(this.#id, answer, mark));
    this.#isSaving = false;
  }

  #restore(): void {
    const record = read(QUIZ, this.#id);
    if (this.#isSaving || JSON.stringify(record) === this.#shown) return;
    this.#shown = JSON.stringify(record);
    const answer = record?.answer ?? [];
    for (const field of this.querySelectorAll<HTMLInputElement>('[name="answer"]')) {
      if (field.type === 'radio' || field.type === 'checkbox') field.checked = answer.includes(field.value);
      else field.value = answer[0] ?? field.defaultValue;
    }
    this.#show(undefined);
    if (this.#isReview) return;
    this.toggleAttribute('data-tried', Boolean(record?.isSolved || record?.isMissed));
    if (!record?.result) return;
    if (this.#key.task) {
      // The evidence for a fix takes the engine, which waits until the reader asks.
      this.#show(record.result === 'right' ? this.#key.answer : ':was-wrong');
      this.dataset.result = record.result;
    } else if (this.#values().join('') !== '') this.#mark(this.#optionFor(this.#values()));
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
      const isRight = await showFixResult(panel, this.#key.scenario, task, text);
      this.#answer([text], isRight ? this.#key.answer : undefined);
    } catch {
      this.#show(':not-loaded');
    }
  }

  #answer(values: string[], option: string | undefined): void {
    this.#mark(option);
    const isRight = option === this.#key.answer;
    this.#save(values, isRight ? (this.#isReview && !this.#hasAnswered ? 'reviewed' : 'right') : 'wrong');
    this.#hasAnswered = true;
    // The reader may have typed on while a fix was being checked.
    if (this.#values().join() !== values.join()) this.#save(this.#values());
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
