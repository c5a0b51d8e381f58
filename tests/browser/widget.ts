import { expect } from './fixtures.ts';

/** Opens a chapter, and gives the widget with this title once its controls work. */
export async function openWidget(page, chapter, name) {
  await page.goto(`${chapter}/`);
  const widget = page.getByRole('region', { name, exact: true });
  await expect(page.locator('astro-island:not([ssr])').filter({ has: widget })).toHaveCount(1);
  return widget;
}
