import { readdirSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';

const PAGES = readdirSync('lessons').map((slug) => (slug === 'index' ? '' : `${slug}/`));
const PHONE = { width: 360, height: 740 };

async function open(page, path) {
  await page.goto(`./${path}`);
  await expect(page.locator('astro-island[ssr][client="load"]')).toHaveCount(0);
  if (path.endsWith('playground/')) await expect(page.locator('.xterm-rows')).toContainText('root@');
  // Code blocks that scroll are made focusable when the page is idle.
  await page.evaluate(() => new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve), 400)));
}

async function violations(page) {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 4).map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** In pixels: the page beyond the window, or a widget's buttons beyond its card. */
const overflow = (page) =>
  page.evaluate(() => {
    const headers = [...document.querySelectorAll('.kit-frame > header')];
    return Math.max(...[document.documentElement, ...headers].map((each) => each.scrollWidth - each.clientWidth));
  });

// Without transitions, so that no colour is measured half-way.
test.use({ reducedMotion: 'reduce' });

for (const path of PAGES) {
  test(`/${path} passes axe in both themes, and fits a phone in each language`, async ({ page }) => {
    test.slow();
    await open(page, path);
    expect.soft(await violations(page), 'light').toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize(PHONE);
    await open(page, path);
    expect.soft(await violations(page), 'dark, on a phone').toEqual([]);
    expect.soft(await overflow(page), 'en').toBe(0);
    for (const lang of ['ko', 'ja']) {
      await page.goto(`${lang}/${path}`);
      expect.soft(await overflow(page), lang).toBe(0);
    }
  });
}
