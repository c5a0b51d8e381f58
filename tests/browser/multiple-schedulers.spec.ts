import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openComparison(page: Page) {
  const widget = await openWidget(page, 'multiple-schedulers', 'Two profiles, one workload');
  return {
    widget,
    status: widget.getByRole('status'),
    left: widget.locator('[data-side="0"]'),
    right: widget.locator('[data-side="1"]'),
    press: (name: string) => widget.getByRole('button', { name }).click(),
    choose: (side: string, label: string) => widget.getByLabel(`${side} profile`).selectOption({ label }),
  };
}

test('the default and bin packing part at the second pod, and only packing fits the large one', async ({ page }) => {
  const { widget, status, left, right, press } = await openComparison(page);
  await expect(widget.getByRole('figure', { name: 'Right file' })).toContainText('type: MostAllocated');

  await press('First difference');
  await expect(status).toHaveText(
    'They first differ at pod 2. On the left, NodeResourcesFit prefers node02 to node01, by 75 points to 50. ' +
      'On the right, NodeResourcesFit prefers node01 to node02, by 50 points to 25.',
  );
  await expect(left.locator('[data-decisive] td')).toHaveText(['50', '75', '75', '75']);
  await expect(right.getByRole('list', { name: 'node01' }).getByRole('listitem')).toHaveText(['1', '2']);

  await press('To the end');
  await expect(status).toContainText('4 on the left, 2 on the right. The large pod fits only on the right');
  await expect(left.getByRole('definition')).toHaveText(['4', '2', 'Pending']);
  await expect(right.getByRole('definition')).toHaveText(['3', '4', 'Fits']);
});

test('chance never parts the sides, and a shape parts them where it peaks', async ({ page }) => {
  const { widget, status, press, choose } = await openComparison(page);
  await press('To the end');
  await choose('Left', 'Bin packing');
  await expect(status).toContainText('never differ');
  await expect(widget.getByRole('button', { name: 'First difference' })).toBeDisabled();

  await choose('Right', 'Pack to 75%');
  await expect(status).toContainText('2 on the left, 3 on the right');
  await press('First difference');
  await expect(status).toContainText('They first differ at pod 4.');

  await press('Reset');
  await expect(widget.getByLabel('Left profile')).toHaveValue('default');
  await expect(status).toContainText('Pod 1 meets a tie');
});

test("spreading outvotes bin packing for a Deployment's pods, until it is switched off", async ({ page }) => {
  const { status, press, choose } = await openComparison(page);
  await press('To the end');
  await press('One Deployment');
  await expect(status).toContainText('never differ on this workload. The large pod fits on neither side');

  await choose('Right', 'Pack, no spreading');
  await expect(status).toContainText('fits only on the right');
  await press('First difference');
  await expect(status).toContainText('On the left, PodTopologySpread prefers node02');
});
