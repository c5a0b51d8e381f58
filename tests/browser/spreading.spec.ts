import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openZones(page: Page) {
  const widget = await openWidget(page, 'spreading', 'Replicas across zones');
  return {
    widget,
    status: widget.getByRole('status'),
    press: (name: string) => widget.getByRole('button', { name, exact: true }).click(),
    zone: (name: string) => widget.locator(`[data-zone="${name}"]`),
    counts: widget.locator('.zones-name b'),
  };
}

test('a lost zone still counts, and holds the replacement back until it returns', async ({ page }) => {
  const { widget, status, press, zone, counts } = await openZones(page);
  await expect(counts.last()).toHaveText('0');
  await press('Spread');
  await expect(counts).toHaveText(['1', '1', '1']);

  await press('Lose zone a');
  await expect(status).toContainText('Zone a still counts, with 0');
  await expect(widget).toContainText('Ready 2 of 3');
  await expect(zone('a')).toContainText('Terminating');
  await expect(zone('b')).toContainText('Too skewed');

  await press('Restore zone a');
  await expect(counts).toHaveText(['1', '1', '1']);
  await expect(widget).toContainText('Ready 3 of 3');
});

test('Honor lets the other zones take over, and nothing moves back', async ({ page }) => {
  const { widget, status, press, zone, counts } = await openZones(page);
  await press('Spread + Honor');
  await expect(counts).toHaveText(['1', '1', '1']);
  await press('Lose zone c');
  await expect(zone('c')).toContainText('not counted');
  await expect(widget).toContainText('Ready 3 of 3');

  await press('Restore zone c');
  await expect(widget).toContainText('Skew 2 − 0 = 2');
  await expect(status).toContainText('nothing moves');
  await expect(zone('c')).toContainText('Best score');
});

test('anti-affinity leaves a fourth replica Pending, where spread places it', async ({ page }) => {
  const { widget, status, press, counts } = await openZones(page);
  await press('Anti-affinity');
  await expect(counts).toHaveText(['1', '1', '1']);
  await widget.getByRole('button', { name: 'Add a replica' }).press('Enter');
  await expect(status).toContainText('leaves 1 replica Pending');

  await press('Spread');
  await expect(widget).toContainText('Ready 4 of 4');
  await expect(widget).toContainText('Skew 2 − 1 = 1');
});
