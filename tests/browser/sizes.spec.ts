import { CHAPTERS } from '#site/chapters.ts';
import { LANGUAGES } from '#site/i18n/languages.ts';
import { measureSizes, TARGETS } from '../bench/site/sizes.ts';
import { expect, test, watch } from './fixtures.ts';

/** Only deploying a reader's scheduler may load QuickJS. */
const SANDBOXES = { 'write-a-scheduler': 280_000 };

test.describe.configure({ timeout: 180_000 });

for (const prefix of ['', ...Object.keys(LANGUAGES).map((lang) => `${lang}/`)]) {
  for (const chapter of CHAPTERS) {
    test(`${prefix}${chapter} is light, before and at the first click`, async ({ browser, baseURL, problems }) => {
      const newPage = async () => {
        const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
        await watch(page.context(), baseURL, problems);
        return page;
      };
      // A control runs the same commands in every language.
      const { atLoad, firstClicks } = await measureSizes(newPage, `${prefix}${chapter}/`, prefix ? 1 : Infinity);
      expect.soft(atLoad).toBeLessThanOrEqual(TARGETS.atLoad);
      for (const { control, size, sandbox } of firstClicks) {
        expect.soft(size, control).toBeLessThanOrEqual(TARGETS.firstClick);
        expect.soft(sandbox, control).toBeLessThanOrEqual(SANDBOXES[chapter] ?? 0);
        // Less than this, and the engine's requests were not seen.
        expect(size, control).toBeGreaterThan(TARGETS.firstClick / 2);
      }
    });
  }
}
