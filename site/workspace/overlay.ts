import { type ComponentChild, render } from 'preact';

/**
 * Covers the page, and gives the function that uncovers it. It is no modal `<dialog>`, which would also
 * shut out the notices that are marked `data-above-lab`.
 */
export function coverPage(content: ComponentChild): () => void {
  const opener = document.activeElement;
  const covered = document.querySelectorAll<HTMLElement>('body > :not([data-above-lab], [inert])');
  for (const element of covered) element.inert = true;
  const root = document.body.appendChild(document.createElement('div'));
  render(content, root);
  return () => {
    render(null, root);
    root.remove();
    for (const element of covered) element.inert = false;
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}
