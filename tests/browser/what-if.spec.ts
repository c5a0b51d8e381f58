import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';
import { screenOf } from './terminal.ts';

async function type(page, command) {
  await page.getByRole('textbox', { name: 'Command line' }).focus();
  await page.keyboard.type(`${command}\n`);
}

async function openPanel(page) {
  await page.goto('playground/');
  await expect(page.getByRole('slider', { name: 'Cluster time' })).toBeVisible({ timeout: 50_000 });
  await type(
    page,
    'k run solo --image=nginx --overrides=\'{"spec":{"nodeName":"node01"}}\'; k create deploy shop --image=nginx --replicas=2; k create quota q --hard=pods=30; sleep 9; echo set-$((1+1))',
  );
  await expect(screenOf(page)).toContainText('set-2', { timeout: 30_000 });
  await page.getByRole('heading', { name: 'What if', exact: true }).click();
  return page.locator('.what-if');
}

test('plays a drain from the keyboard, announces it, and leaves the cluster alone', async ({ page }) => {
  const panel = await openPanel(page);
  await panel.getByLabel('Node to drain').fill('node01');
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('status')).toContainText('1 pod is lost for good');
  await expect(panel).toContainText('The drain needs --force, because no controller manages solo.');
  await expect(panel.getByRole('list', { name: /move/ })).toContainText(/shop-\S+ on node01 → shop-\S+ on node02/);
  await expect(page.locator('[data-node="node01"] [data-pod^="solo"]')).toHaveCount(1);
  expect((await new AxeBuilder({ page }).include('.what-if').analyze()).violations).toEqual([]);

  await type(page, 'k delete pod solo; why solo');
  await expect(screenOf(page)).toContainText('A kubectl command deleted solo.');
  await expect(panel).toContainText('The cluster has changed since this answer.');

  await panel.getByLabel('Node to drain').fill('<b>x</b>');
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('status')).toHaveText('There is no node named "<b>x</b>".');
});

test('scales into a quota, and fits a phone', async ({ page }) => {
  const panel = await openPanel(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.locator('.workspace-tabs').getByRole('button', { pressed: false }).click();
  await panel.getByRole('button', { name: 'Scale', exact: true }).click();
  await panel.getByLabel('Workload to scale').fill('deploy/shop');
  await panel.getByLabel('To replicas').fill('40');
  await page.keyboard.press('Enter');
  await expect(panel).toContainText('exceeded quota: q');
  const added = panel.getByRole('list', { name: /added/ }).getByRole('listitem');
  await expect(added).toHaveCount(8);
  await panel.getByRole('button', { name: /Show more/ }).click();
  await expect(added.nth(8)).toBeVisible();
  expect(await panel.evaluate((element) => element.getBoundingClientRect().right)).toBeLessThanOrEqual(360);
  expect(await panel.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
});
