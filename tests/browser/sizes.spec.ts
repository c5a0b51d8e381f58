import { CHAPTERS } from '#site/chapters.ts';
import { LANGUAGES } from '#site/i18n/languages.ts';
import { measureSizes, TARGETS } from '../bench/site/sizes.ts';
import { expect, test } from './fixtures.ts';

/** Deploying a reader's scheduler also loads QuickJS. */
const ALLOWANCES = { 'write-a-scheduler': 300_000 };
const LARGEST_SCENARIO = 25_000;

test.use({ serviceWorkers: 'block' });

for (const prefix of ['', ...Object.keys(LANGUAGES).map((lang) => `${lang}/`)]) {
  for (const chapter of CHAPTERS) {
    test(`${prefix}${chapter} is light, before and at the first click`, async ({ page }) => {
      const { atLoad, firstClick, scenario } = await measureSizes(page, `${prefix}${chapter}/`);
      expect.soft(atLoad).toBeLessThanOrEqual(TARGETS.atLoad);
      expect.soft(firstClick).toBeLessThanOrEqual(TARGETS.firstClick + (ALLOWANCES[chapter] ?? 0));
      expect.soft(scenario).toBeLessThanOrEqual(LARGEST_SCENARIO);
      // Less than this, and the engine's requests were not seen.
      expect(firstClick).toBeGreaterThan(TARGETS.firstClick / 2);
    });
  }
}
