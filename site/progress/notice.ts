// The one place where a reader hears that progress could not be saved or read.
import { translate } from '../i18n/index.ts';
import { element, keepDrawn } from './dom.ts';
import { downloadProgress } from './export.ts';
import { pageOutline } from './outline.ts';
import { currentProblems, onProblem, type Problem } from './store.ts';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang).notice;
const { review } = pageOutline();
const dismissed = new Set<Problem>();
let shown: Problem[] = [];

const className = 'kit-button';
const notice = element('div', { className: 'progress-notice', role: 'alert' });
// A lab makes the rest of the page inert.
notice.dataset.aboveLab = '';

function dismiss(): void {
  for (const problem of shown) dismissed.add(problem);
  draw();
}

function draw(): void {
  const problems = currentProblems().filter((problem) => !dismissed.has(problem));
  if (problems.join() === shown.join()) return;
  shown = problems;
  if (problems.length === 0) {
    notice.remove();
    return;
  }
  const isLinked = problems.includes('damaged') && location.pathname !== review;
  notice.replaceChildren(
    ...problems.map((problem) => element('p', {}, words[problem])),
    element(
      'div',
      {},
      element('button', { className, onclick: downloadProgress }, words.export),
      isLinked ? element('a', { className, href: review }, words.review) : '',
      element('button', { className, onclick: dismiss }, words.dismiss),
    ),
  );
  document.body.append(notice);
}

onProblem(draw);
keepDrawn(draw);
