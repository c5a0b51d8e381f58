import { expect, test } from './fixtures.ts';

test('the page of what is supported opens a command to show its flags, and fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('supported/');
  const drain = page.locator('details', { has: page.getByText('drain', { exact: true }) });
  await expect(drain.getByText('--ignore-daemonsets', { exact: true })).toBeHidden();
  await drain.locator('summary').click();
  await expect(drain.getByText('--ignore-daemonsets', { exact: true })).toBeVisible();
  await expect(page.locator('.missing').getByText('port-forward', { exact: true })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test('kubectl explain, top and ~/.kube/config work in the terminal', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  const terminal = page.getByRole('region', { name: 'Terminal' });
  await page.getByRole('region', { name: 'A live cluster' }).getByRole('button', { name: 'Terminal' }).click();
  await expect(terminal).toContainText('root@controlplane');
  await page.keyboard.type('kubectl explain node.spec.taints | grep enum\n');
  await expect(terminal).toContainText('enum: NoExecute, NoSchedule, PreferNoSchedule');
  await page.keyboard.type('kubectl top node\n');
  await expect(terminal).toContainText('MEMORY(%)');
  await page.keyboard.type('grep current ~/.kube/config\n');
  await expect(terminal).toContainText('current-context: kubernetes-admin@kubernetes');
});
