import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openSides(page: Page) {
  const widget = await openWidget(page, 'static-pods', 'One node, seen from both sides');
  const tiles = (name: string) => widget.getByRole('region', { name }).getByRole('listitem');
  return {
    widget,
    containers: tiles('Running containers'),
    pods: tiles('Pods in the API'),
    click: (name: string) => widget.getByRole('button', { name }).click(),
    flip: (name: string) => widget.getByRole('switch', { name }).click(),
  };
}

test('kubectl delete stops an ordinary pod, and only renews a mirror', async ({ page }) => {
  const { widget, containers, pods, click } = await openSides(page);
  const container = containers.filter({ hasText: 'from a file' });
  const mirror = pods.filter({ hasText: 'web-node01' });
  const before = await container.textContent();
  await expect(mirror).toContainText('age 10m');

  await click('Delete web-node01');
  await expect(mirror).toContainText('age 5s');
  await expect(container).toHaveText(before ?? '');
  await expect(widget.getByRole('status')).toContainText('made a new mirror');

  await click('Delete plain');
  await expect(containers.filter({ hasText: 'plain' })).toHaveCount(0);
  await click('Undo');
  await expect(containers.filter({ hasText: 'plain' })).toHaveCount(1);
});

test('a static pod follows its file, with or without the API server', async ({ page }) => {
  const { widget, containers, pods, flip } = await openSides(page);
  const container = containers.filter({ hasText: 'from a file' });
  const mirror = pods.filter({ hasText: 'web-node01' });

  await flip('web.yaml');
  await expect(container).toHaveCount(0);
  await expect(mirror).toHaveCount(0);

  await flip('API server');
  await expect(widget.getByText('No answer', { exact: true })).toBeVisible();
  await flip('web.yaml');
  await expect(container).toHaveCount(1);
  await expect(pods).toHaveCount(0);

  await flip('API server');
  await expect(mirror).toContainText('mirror');
});

test('the scheduler is a file on the control plane', async ({ page }) => {
  const { widget, containers, pods, click, flip } = await openSides(page);
  await click('controlplane');
  await expect(containers.filter({ hasText: 'kube-scheduler' })).toHaveCount(1);
  await flip('Scheduler');
  await expect(containers.filter({ hasText: 'kube-scheduler' })).toHaveCount(0);

  await click('Run an ordinary pod');
  await expect(pods.filter({ hasText: 'plain2' })).toContainText('Pending');
  await flip('Scheduler');
  await expect(containers.filter({ hasText: 'plain2' })).toHaveCount(1);

  await click('Reset');
  await expect(widget.getByText('plain2', { exact: true })).toHaveCount(0);
});
