import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openCycle(page: Page) {
  const widget = await openWidget(page, 'scheduler', 'One scheduling cycle');
  return {
    widget,
    status: widget.getByRole('status'),
    press: (name: string) => widget.getByRole('button', { name, exact: true }).click(),
    node: (name: string) => widget.locator(`[data-node="${name}"]`),
  };
}

test('a pod is filtered, scored and bound, and only then started', async ({ page }) => {
  const { status, press, node } = await openCycle(page);
  const web = node('node02').getByRole('button', { name: /^web / });
  await expect(status).toContainText('joins the scheduler’s queue');
  await press('Next step');
  await expect(node('controlplane')).toContainText('untolerated taint');
  await press('Next step');
  await expect(status).toContainText('node02 has the highest total');
  await expect(web).toHaveCount(0);
  await press('Next step');
  await expect(web).toContainText(/Pending|ContainerCreating/);
  await press('Next step');
  await expect(web).toContainText('Running');
  await press('Undo');
  await expect(status).toContainText('no container is running yet');
  await press('Reset');
  await expect(web).toHaveCount(0);
});

test('with the scheduler off, a pod waits until it is bound by hand or the scheduler is back', async ({ page }) => {
  const { widget, status, press, node } = await openCycle(page);
  const scheduler = widget.getByRole('switch', { name: 'Scheduler' });
  await scheduler.click();
  await expect(scheduler).not.toBeChecked();
  await press('Add a 1-CPU pod');
  await expect(status).toContainText('The scheduler is off, so web-2 waits');
  await press('Bind here: web-2 to controlplane');
  await expect(widget.getByRole('button', { name: 'Filter: skipped' })).toBeVisible();
  await press('Next step');
  await expect(node('controlplane').getByRole('button', { name: /^web-2 Running/ })).toBeVisible();

  await press('Add a 1-CPU pod');
  await expect(status).toContainText('web-3 waits');
  await scheduler.click();
  await expect(scheduler).toBeChecked();
  await press('Next step');
  await expect(status).toContainText('web-3 fits on 2 of 3 nodes');
});

test('the kubelet refuses a pod that is forced onto too small a node', async ({ page }) => {
  const { status, press, node } = await openCycle(page);
  await press('Add a 6-CPU pod');
  await expect(status).toContainText('huge has no nodeName');
  await press('Next step');
  await expect(node('node01')).toContainText('Insufficient cpu');
  await press('Bind here: huge to node01');
  await expect(node('node01').getByRole('button', { name: /^huge / })).toBeVisible();
  await expect(status).toContainText('OutOfcpu');
});
