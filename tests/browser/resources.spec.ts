import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openBars(page: Page) {
  const widget = await openWidget(page, 'resources', 'Requests, limits and usage');
  const press = (name: string) => widget.getByRole('button', { name, exact: true }).click();
  const pod = (name: string) => widget.locator(`[data-pod="${name}"]`);
  return {
    widget,
    press,
    pod,
    status: widget.getByRole('status'),
    total: (measure: string) => widget.locator(`[data-total="${measure}"] strong`),
    choose: (group: string, name: string) =>
      widget.getByRole('group', { name: group }).getByRole('button', { name, exact: true }).click(),
    add: async (name: string) => {
      await press('Add a pod');
      await expect(pod(name)).toBeVisible();
    },
  };
}

test('requests fill the node, whatever the limits and the usage', async ({ page }) => {
  const { status, total, pod, add, press } = await openBars(page);
  for (const name of ['api', 'db', 'cache']) await add(name);
  await expect(total('request')).toHaveText('3G (100%)');
  await expect(total('limit')).toHaveText('6G (200%)');
  // The pods' 600M, the system's 400Mi and kube-proxy's 4Mi.
  await expect(total('usage')).toHaveText('1.02G (34%)');
  await expect(status).toContainText('cache is Pending: it requests 1G');

  await press('Delete api');
  await expect(pod('api')).toHaveCount(0);
  await expect(pod('cache')).toContainText('uses 150M');
});

test('a limit alone is reserved, no request always fits, and a request above the limit is refused', async ({
  page,
}) => {
  const { status, pod, add, choose, press } = await openBars(page);
  await choose('memory request', 'None');
  await add('api');
  await expect(pod('api')).toContainText('request 2G');
  await choose('memory limit', 'None');
  await add('db');
  await expect(pod('db')).toContainText('BestEffort');

  await choose('memory request', '2G');
  await choose('memory limit', '1G');
  await press('Add a pod');
  await expect(status).toContainText('must be less than or equal to memory limit');
  await expect(pod('cache')).toHaveCount(0);
});

test('a busy pod reserves nothing more, and its CPU is throttled', async ({ page }) => {
  const { widget, status, total, pod, add, choose, press } = await openBars(page);
  await widget.getByRole('switch', { name: 'web is busy' }).press('Space');
  await expect(pod('web')).toContainText('uses 1.8G');
  await choose('memory request', '2G');
  await add('api');
  await expect(total('request')).toHaveText('3G (100%)');

  await press('CPU');
  await expect(status).toContainText('web wants 1.5 CPU, and is throttled at its limit of 1 CPU');
  await press('Reset');
  await expect(pod('web')).toContainText('uses 300M');

  await press('Delete web');
  await expect(pod('web')).toHaveCount(0);
  await choose('memory limit', '1G');
  await add('web');
  await expect(widget.getByRole('switch', { name: 'web is busy' })).toBeDisabled();
});
