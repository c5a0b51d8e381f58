import { readdirSync } from 'node:fs';
import { expect, test } from './fixtures.ts';

const HANGUL = /[가-힣]/;
const KANA = /[ぁ-ヿ]/;

for (const [lang, script, word] of [
  ['ko', HANGUL, '톨러레이션'],
  ['ja', KANA, '優先度'],
]) {
  test(`${lang}: the page, its widget, a quiz and a lab's failed check are in that language`, async ({ page }) => {
    await page.goto(`${lang}/taints/`);
    for (const part of ['.lede', '.translation-notice a', '.kit-status', '.quiz-question', '.quiz-button', '.lab h3'])
      await expect(page.locator(part).first()).toHaveText(script);
    await page.locator('#open-reserve-the-gpu').click();
    await expect(page.locator('.xterm-rows')).toContainText('root@controlplane');
    await page.keyboard.type('kubectl cordon node02\n');
    await expect(page.locator('[data-state="broken"] .lab-failure')).toHaveText(script);
  });

  test(`${lang}: search finds a word`, async ({ page }) => {
    await page.goto(`${lang}/scheduler/`);
    await page.locator('site-search > button').click();
    await page.locator('.pagefind-ui__search-input').fill(word);
    await expect(page.locator('.pagefind-ui__result-link').first()).toHaveAttribute('href', new RegExp(`/${lang}/`));
    await expect(page.locator('.pagefind-ui__results')).toContainText(word);
  });

  test(`${lang}: no page shows the asterisks of an emphasis`, async ({ request }) => {
    for (const slug of readdirSync('lessons').filter((each) => each !== 'index')) {
      const html = await (await request.get(`${lang}/${slug}/`)).text();
      const prose = html.replace(/<(script|style|pre|code)\b.*?<\/\1>/gs, '');
      expect.soft(prose.match(/.{0,20}\*\*.{0,20}/)?.[0], slug).toBeUndefined();
    }
  });
}

test('changing language keeps the place and the answers', async ({ page }) => {
  await page.goto('taints/');
  const quiz = page.locator('#quiz-running-pod-stays');
  await quiz.locator('input[value="stays"]').check();
  await quiz.getByRole('button', { name: 'Check' }).click();
  await quiz.evaluate((element) => element.scrollIntoView());
  await page.locator('header starlight-lang-select select').selectOption({ label: '日本語' });
  await expect(page).toHaveURL(/\/ja\/taints\/$/);
  await expect(quiz).toBeInViewport();
  await expect(quiz).toHaveAttribute('data-result', 'right');
});

test('on a phone, the home page offers the languages', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./');
  await page.getByRole('banner').getByLabel('Select language').selectOption({ label: '한국어' });
  await expect(page.locator('h1')).toHaveText(HANGUL);
});
