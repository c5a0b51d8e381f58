import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openMessage(page: Page) {
  const widget = await openWidget(page, 'troubleshooting', 'Peel a FailedScheduling message');
  return {
    widget,
    status: widget.getByRole('status'),
    counts: widget.locator('mark'),
    hidden: widget.locator('[data-state="hidden"]'),
    press: (name: string) => widget.getByRole('button', { name }).press('Enter'),
  };
}

test('each fix uncovers the next fault, until the pod is scheduled', async ({ page }) => {
  const { status, counts, press } = await openMessage(page);
  await expect(counts).toHaveText([/1 .*affinity/, /1 .*taint/, /1 .*unschedulable/]);
  await press('Uncordon (node01)');
  await expect(counts).toHaveText([/1 .*affinity/, /2 .*taint/]);
  await expect(status).toContainText('node01 now stops at another filter');
  await press('Untaint (node01)');
  await expect(counts.first()).toHaveText('1 Insufficient cpu');
  await press('Delete batch (node01)');
  await expect(status).toContainText('node01 passes every filter');
  await press('Undo');
  await expect(counts.first()).toHaveText('1 Insufficient cpu');
});

test('fixing a hidden fault leaves the message as it was', async ({ page }) => {
  const { widget, status, counts, hidden, press } = await openMessage(page);
  const before = await counts.allTextContents();
  await expect(hidden).toHaveCount(0);
  await widget.getByRole('switch', { name: 'Show hidden faults' }).click();
  await expect(hidden).toHaveCount(4);
  await press('Delete proxy (node02)');
  await expect(status).toContainText('leaves out 3 more faults');
  await expect(counts).toHaveText(before);
  await press('Label (node02)');
  await expect(status).toContainText('node02 passes every filter');
});
