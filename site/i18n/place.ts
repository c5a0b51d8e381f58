// Keeps the reader's place when they change language. Headings have other ids in each language, so the place travels as
// a number. Starlight changes only the address's path, and its fragment comes along.
const PLACE = /^#place-(\d+)$/;

/** What every language has in the same order. */
const landmarks = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(
    '.sl-markdown-content > :is(.sl-heading-wrapper, .not-content), .sl-markdown-content > astro-island > *',
  ),
];

function notePlace({ target }: Event): void {
  if (!(target instanceof Element && target.closest('starlight-lang-select'))) return;
  // A drill's link, or a shared playground's, says more than a place does.
  if (location.hash.includes('=')) return;
  const index = landmarks().findLastIndex((each) => each.getBoundingClientRect().top < innerHeight / 3);
  history.replaceState(history.state, '', scrollY > 0 && index >= 0 ? `#place-${index}` : location.pathname);
}

document.addEventListener('change', notePlace, { capture: true });

const index = PLACE.exec(location.hash)?.[1];
if (index) {
  history.replaceState(history.state, '', location.pathname);
  landmarks()[Number(index)]?.scrollIntoView();
}

export {};
