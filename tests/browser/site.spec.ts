import { CHAPTERS } from '#site/chapters.ts';
import { expect, test } from './fixtures.ts';

test('the terminal and the widget share one cluster', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('astro-island[ssr][client="load"]')).toHaveCount(0);
  const widget = page.getByRole('region', { name: 'A live cluster' });
  const terminal = page.getByRole('region', { name: 'Terminal' });
  await widget.getByRole('switch', { name: 'Taint node01' }).click();
  await widget.getByRole('button', { name: 'Terminal' }).click();
  await expect(terminal).toContainText('root@controlplane');

  await page.keyboard.type('kubectl describe node node01 | grep Taints\n');
  await expect(terminal).toContainText('repair=yes:NoExecute');
  await page.keyboard.type('kubectl run typed --image=nginx\n');
  await expect(widget.locator('[data-node="node02"] [data-pod="typed"]')).toBeVisible();
  await page.keyboard.type('kubectl get podz\n');
  await expect(terminal).toContainText(`the server doesn't have a resource type "podz"`);
});

test('a search result leads to its chapter', async ({ page, baseURL }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('textbox', { name: 'Search' }).fill('staticPodPath');
  await page.getByRole('dialog').getByRole('link', { name: 'Static pods', exact: true }).click();
  await expect(page).toHaveURL(`${baseURL}static-pods/`);
});

for (const slug of CHAPTERS) {
  test(`${slug} is listed on the home page, fits a phone, and has five quizzes of several kinds`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto('./');
    await page.locator(`main a[href="${slug}/"]`).first().click();
    await page.waitForURL(`**/${slug}/`);
    const kinds = await page
      .locator('course-quiz')
      .evaluateAll((quizzes) => quizzes.map(({ dataset }) => dataset.kind));
    expect(kinds.length).toBeGreaterThanOrEqual(5);
    expect(new Set(kinds).size).toBeGreaterThan(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });
}

test('every stylesheet is linked from the head, so that nothing is drawn before it', async ({ page }) => {
  for (const path of ['scheduler/', 'ja/affinity/', 'node-failure/']) {
    await page.goto(path);
    await expect(page.locator('head link[href*="/ec."]')).toHaveCount(1);
    await expect(page.locator('body link[rel="stylesheet"]')).toHaveCount(0);
  }
});
