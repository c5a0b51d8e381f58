import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openMatrix(page: Page) {
  const widget = await openWidget(page, 'taints', 'Taints against tolerations');
  return {
    widget,
    status: widget.getByRole('status'),
    toggle: (name: string) => widget.getByRole('switch', { name, exact: true }),
    press: (name: string) => widget.getByRole('button', { name }).click(),
    podsOn: (node: string) => widget.locator(`[data-node="${node}"] [data-pod]`),
  };
}

test('NoSchedule leaves running pods alone and keeps new ones out', async ({ page }) => {
  const { widget, status, toggle, press, podsOn } = await openMatrix(page);
  await toggle('team=blue:NoSchedule').click();
  await expect(status).toContainText('plain, red and patient can stay on node01');
  await expect(podsOn('node01')).toHaveCount(6);

  await press('Create the pods again');
  await expect(podsOn('node02').filter({ hasText: 'plain' })).toBeVisible();
  await expect(widget.locator('[data-node="node01"]')).toContainText('untolerated taint');
  await expect(status).toContainText('a toleration does not attract');

  await press('Undo');
  await expect(podsOn('node01')).toHaveCount(6);
});

test('NoExecute evicts at once or after tolerationSeconds, and time scrubs both ways', async ({ page }) => {
  const { widget, status, toggle, press, podsOn } = await openMatrix(page);
  await toggle('team=blue:NoExecute').press('Space');
  await expect(status).toContainText('evicted plain, blue and red.');
  await expect(status).toContainText('patient may stay until 1:00');

  await widget.getByRole('slider').fill('70');
  await expect(podsOn('node01')).toHaveText([/anything/, /any-team/]);
  await widget.getByRole('slider').fill('45');
  await expect(podsOn('node01').filter({ hasText: 'patient' })).toContainText('evicted in 15 s');

  await press('Reset');
  await expect(podsOn('node01')).toHaveCount(6);
  await expect(toggle('team=blue:NoExecute')).not.toBeChecked();
});

test('PreferNoSchedule gives way when no other node is open', async ({ page }) => {
  const { toggle, press, podsOn } = await openMatrix(page);
  await toggle('team=blue:PreferNoSchedule').click();
  await press('Create the pods again');
  await expect(podsOn('node02').filter({ hasText: 'plain' })).toBeVisible();
  await toggle('Close node02').click();
  await press('Create the pods again');
  await expect(podsOn('node01').filter({ hasText: 'plain' })).toBeVisible();
});

test('a cell shows which field does not match', async ({ page }) => {
  const { widget, press } = await openMatrix(page);
  await press('red against team=blue:NoSchedule: Kept out');
  await expect(widget.getByText('key: team matches team')).toBeVisible();
  await expect(widget.getByText('value: red is not blue')).toBeVisible();
});
