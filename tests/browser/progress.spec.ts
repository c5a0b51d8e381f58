import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';

const KEY = 'schedlab:quiz/daemonsets/full-node';
const [RIGHT, WRONG] = [/another stays Pending/, /bypasses the scheduler/];
const shown = { useInnerText: true };

const quizOn = (page, name = 'full-node') => page.locator(`[data-quiz="daemonsets/${name}"]`);
const check = (quiz) => quiz.getByRole('button', { name: /check$/i }).click();
const noticeOn = (page) => page.locator('.progress-notice');
const ringOn = (page) => page.locator('.sidebar-content a[href$="/daemonsets/"]').getByRole('img');
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function answer(page, name) {
  await quizOn(page).getByRole('radio', { name }).check();
  await check(quizOn(page));
}

async function exported(page, within = page) {
  const download = page.waitForEvent('download');
  await within.getByRole('button', { name: 'Export progress' }).click();
  return (await download).path();
}

async function importFile(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a file' }).click();
  await (await chooser).setFiles(file);
  return page.locator('.transfer').getByRole('status');
}

test('an answer survives a reload, and shows in the sidebar and on the home page', async ({ page }) => {
  await page.goto('daemonsets/');
  await answer(page, RIGHT);
  await page.reload();
  await expect(quizOn(page).getByRole('radio', { name: RIGHT })).toBeChecked();
  await expect(quizOn(page).getByRole('status')).toHaveText(/^Right\./, shown);
  await expect(ringOn(page)).toHaveAccessibleName(/^1 of \d+ done$/);

  await page.goto('./');
  await expect(page.getByRole('group', { name: 'Your progress' })).toContainText(/Quizzes 1 \//);
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL(/daemonsets\/#(quiz|lab)-(?!full-node)/);
  await expect(page.locator(':target')).toBeInViewport();
});

test('a fix and its mark survive a reload, with no engine loaded', async ({ page }) => {
  await page.goto('daemonsets/');
  const quiz = quizOn(page, 'reach-every-node');
  const editor = quiz.getByRole('textbox');
  const original = await editor.inputValue();
  await editor.fill(`${original}# <b>mine</b>\n`);
  await page.reload();
  await expect(editor).toHaveValue(`${original}# <b>mine</b>\n`);
  await check(quiz);
  await expect(quiz).toHaveAttribute('data-result', 'wrong');
  await page.reload();
  await expect(quiz.getByRole('status')).toHaveText(/^Not quite\.\s+Apply it again/, shown);
  expect(page.workers()).toEqual([]);

  await quiz.getByRole('button', { name: 'Start over' }).click();
  await page.reload();
  await expect(editor).toHaveValue(original);
});

test('a missed quiz comes back until it is right at the first try', async ({ page }) => {
  await page.goto('daemonsets/');
  await answer(page, WRONG);
  await answer(page, RIGHT);
  const fetched: string[] = [];
  page.on('request', (request) => request.resourceType() === 'fetch' && fetched.push(request.url()));
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Review and progress' }).click();
  await expect(page).toHaveURL(/review/);
  await expect(page.locator('course-quiz')).toHaveCount(1);
  await expect(quizOn(page).getByRole('radio', { checked: true })).toHaveCount(0);
  expect(fetched).toEqual([expect.stringMatching(/\/daemonsets\/$/)]);
  await answer(page, WRONG);
  await answer(page, RIGHT);
  await expect(page.getByText('Off the list')).toBeHidden();

  await page.reload();
  await answer(page, RIGHT);
  await expect(page.getByText('Off the list')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.reload();
  await expect(page.getByText('Nothing to review.')).toBeVisible();
});

test("two tabs keep each other's answers", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto('daemonsets/');
  await other.goto('daemonsets/');
  await answer(page, RIGHT);
  await quizOn(other, 'reach-every-node').getByRole('textbox').fill('kind: Draft');
  await expect(ringOn(other)).toHaveAccessibleName(/^1 of/);
  await expect(quizOn(other).getByRole('radio', { name: RIGHT })).toBeChecked();
  await expect(quizOn(page, 'reach-every-node').getByRole('textbox')).toHaveValue('kind: Draft');
});

test('export and import move progress to a fresh profile', async ({ page, browser, baseURL }) => {
  await page.goto('review/');
  await expect(await importFile(page, 'site/progress/samples/version-1.json')).toHaveText('Imported 8 records.');
  await page.goto('daemonsets/');
  await answer(page, RIGHT);
  await page.goto('review/');
  const file = await exported(page);

  const profile = await browser.newContext({ baseURL });
  const fresh = await profile.newPage();
  await fresh.goto('review/');
  await expect(fresh.getByText('Nothing to review.')).toBeVisible();
  await expect(await importFile(fresh, file)).toHaveText('Imported 9 records.');
  await expect(fresh.locator('[data-quiz="taints/countdown"]')).toBeVisible();
  const everything = () => ({ ...localStorage });
  expect(await fresh.evaluate(everything)).toEqual(await page.evaluate(everything));
  await fresh.goto('daemonsets/');
  await expect(quizOn(fresh).getByRole('status')).toHaveText(/^Right\./, shown);
  await profile.close();
});

test('a wrong file is refused by its cause, and a reset waits to be confirmed', async ({ page }) => {
  await page.goto('daemonsets/');
  await answer(page, WRONG);
  await page.goto('review/');
  const before = await stored(page);
  for (const [text, cause] of [
    ['kind: Pod', 'it is not JSON'],
    ['{"format": "schedlab-progress", "version": 2}', 'it is from a newer version'],
  ] as const) {
    const file = { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    await expect(await importFile(page, file)).toContainText(`mine.json was not imported: ${cause}`);
  }
  await page.getByRole('button', { name: 'Reset progress' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await stored(page)).toBe(before);

  await page.getByRole('button', { name: 'Reset progress' }).click();
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await expect(page.getByText('Nothing to review.')).toBeVisible();
  expect(await stored(page)).toBeNull();
});

function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    configurable: true,
    get() {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    },
  });
}

function fillStorage() {
  for (let size = 2 ** 22, index = 0; size >= 1; index++) {
    try {
      localStorage.setItem(String(index), 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

for (const [state, script, message] of [
  ['disabled', blockStorage, 'does not let this site save'],
  ['full', fillStorage, 'storage is full'],
] as const) {
  test(`with storage ${state}, the course goes on and the work can be exported`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto('daemonsets/');
    await answer(page, RIGHT);
    await expect(quizOn(page).getByRole('status')).toHaveText(/^Right\./, shown);
    await expect(noticeOn(page)).toContainText(message);
    const { records } = JSON.parse(await readFile(await exported(page, noticeOn(page)), 'utf8'));
    expect(records['quiz/daemonsets/full-node'].isSolved).toBe(true);
    await noticeOn(page).getByRole('button', { name: 'Dismiss' }).click();
    await answer(page, WRONG);
    await expect(noticeOn(page)).toBeHidden();
    await page.getByRole('banner').getByLabel('Select theme').selectOption('dark');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });
}

for (const [text, message] of [
  ['{"answer": [', 'damaged'],
  ['{"version": 2}', 'newer version'],
] as const) {
  test(`a record (${message}) is reported and left as it is`, async ({ page }) => {
    await page.goto('review/');
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text] as const);
    await page.goto('daemonsets/');
    await expect(noticeOn(page)).toContainText(message);
    await answer(page, RIGHT);
    await expect(quizOn(page).getByRole('status')).toHaveText(/^Right\./, shown);
    expect(await stored(page)).toBe(text);
  });
}

test('a damaged record can be removed, and the rest stays', async ({ page }) => {
  await page.goto('daemonsets/');
  await answer(page, RIGHT);
  await page.evaluate(() => localStorage.setItem('schedlab:lab/taints/reserve-the-gpu', '{'));
  await page.goto('./');
  await noticeOn(page).getByRole('link', { name: 'Open the review page' }).click();
  await page.getByRole('button', { name: 'Remove what is damaged' }).click();
  await expect(noticeOn(page)).toBeHidden();
  await expect(ringOn(page)).toHaveAccessibleName(/^1 of/);
});

test('the notice can be used above an open lab', async ({ page }) => {
  await page.addInitScript(blockStorage);
  await page.goto('taints/');
  await page.locator('#quiz-countdown').getByRole('spinbutton').fill('60');
  await page.locator('#open-reserve-the-gpu').click();
  await expect(page.locator('body > .page')).toHaveAttribute('inert');
  await noticeOn(page).getByRole('button', { name: 'Dismiss' }).click();
  await expect(noticeOn(page)).toBeHidden();
});
