// Starlight fetches its search box, over half of a chapter's JavaScript, as soon as the page is idle.
// astro.config.mjs hands it this instead, which fetches the box when search is opened.

function opened(dialog: HTMLDialogElement): Promise<unknown> | undefined {
  if (dialog.open) return undefined;
  return new Promise((resolve) => new MutationObserver(resolve).observe(dialog, { attributeFilter: ['open'] }));
}

async function mount(dialog: HTMLDialogElement, options: object): Promise<void> {
  await opened(dialog);
  // @ts-expect-error: the package has no types.
  const search = await import('@pagefind/default-ui');
  new search.PagefindUI(options);
  dialog.querySelector('input')?.focus();
}

export class PagefindUI {
  constructor(options: { element: string }) {
    const dialog = document.querySelector(options.element)?.closest('dialog');
    if (dialog) mount(dialog, options);
  }
}
