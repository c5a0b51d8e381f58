// Brings back the missed quizzes, taking each from its chapter's page. Only the chapters that have one are fetched.
import { translate } from '../../i18n/index.ts';
import { element, keepDrawn } from '../dom.ts';
import { type Chapter, idOf, isMissed, isQuiz, pageOutline, type Task } from '../outline.ts';
import { QUIZ } from '../records.ts';
import { peek } from '../store.ts';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang);
const list = document.querySelector('.review') as HTMLElement;
const empty = list.querySelector('.review-empty') as HTMLElement;

async function fetchPage(href: string): Promise<Document> {
  const response = await fetch(href);
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/** Adds a chapter's section to the list, and returns a function that brings it up to date. */
function addSection({ title, href, tasks }: Chapter): () => void {
  const slots = new Map(
    tasks.filter(isQuiz).map((task) => [task, element('div', { className: 'review-slot', hidden: true })]),
  );
  const heading = element('h3', {}, element('a', { href }, title));
  const section = list.appendChild(element('section', {}, heading, ...slots.values()));
  let page: Promise<Document> | undefined;

  async function fill(slot: HTMLElement, task: Task): Promise<void> {
    slot.replaceChildren(element('p', {}, words.loading));
    page ??= fetchPage(href);
    const found = (await page.catch(() => undefined))?.querySelector<HTMLElement>(`[data-quiz="${idOf(task)}"]`);
    if (!found) return slot.replaceChildren(element('p', { role: 'alert' }, words.notLoaded));
    // Two chapters may each have a quiz of one name.
    found.removeAttribute('id');
    found.dataset.review = '';
    slot.replaceChildren(
      document.importNode(found, true),
      element('p', { className: 'review-cleared' }, words.cleared),
    );
  }

  return () => {
    for (const [task, slot] of slots) {
      const isDue = isMissed(task);
      if (isDue && slot.hidden) void fill(slot, task);
      // A quiz that has been put right stays until the next visit, for its feedback to be read. A reset removes it.
      slot.hidden = !isDue && (slot.hidden || !peek(QUIZ, idOf(task)));
      slot.toggleAttribute('data-cleared', !isDue);
    }
    section.hidden = [...slots.values()].every((slot) => slot.hidden);
  };
}

const updates = pageOutline().chapters.map(addSection);

keepDrawn(() => {
  for (const update of updates) update();
  empty.hidden = list.querySelector('section:not([hidden])') !== null;
});
