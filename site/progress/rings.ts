// A ring on each link to a chapter, in the sidebar and on the home page. It fills, and then holds a tick.
import { translate } from '../i18n/index.ts';
import { element, keepDrawn } from './dom.ts';
import { countOf, pageOutline } from './outline.ts';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang);
const { chapters } = pageOutline();

for (const link of document.querySelectorAll<HTMLAnchorElement>('.sidebar-content a, .chapters a')) {
  const tasks = chapters.find(({ href }) => href === link.pathname)?.tasks;
  if (!tasks?.length) continue;
  const ring = link.appendChild(element('span', { className: 'progress-ring', role: 'img' }));
  keepDrawn(() => {
    const { done, total } = countOf(tasks);
    ring.style.setProperty('--done', String(done / total));
    ring.toggleAttribute('data-complete', done === total);
    ring.title = words.done(done, total);
    ring.ariaLabel = ring.title;
    // A screen reader need not hear "0 of 9 done" twelve times.
    ring.ariaHidden = String(done === 0);
  });
}
