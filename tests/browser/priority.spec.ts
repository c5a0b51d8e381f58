import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openRounds(page: Page) {
  const widget = await openWidget(page, 'priority', 'Choose the victims');
  return {
    widget,
    status: widget.getByRole('status'),
    button: (name: string) => widget.getByRole('button', { name, exact: true }),
    pod: (name: string) => widget.getByRole('button', { name: new RegExp(`^${name},`) }),
    victims: widget.locator('[data-victim] b'),
    cells: (row: string) => widget.getByRole('row', { name: row }).getByRole('cell'),
  };
}

test('two low pods go before one medium pod, and the lowest is spared when its going would not help', async ({
  page,
}) => {
  const { widget, status, button, pod, victims, cells } = await openRounds(page);
  await pod('report').click();
  await pod('backup').press('Space');
  await button('Create checkout').press('Enter');
  await expect(status).toContainText('Right. The scheduler evicted');
  await expect(cells('Highest priority')).toHaveText(['100', '10 (decides)']);
  await expect(widget.locator('[data-node="node02"] [data-pod="checkout"]')).toBeVisible();

  await expect(button('Next round')).toBeFocused();
  await page.keyboard.press('Enter');
  await pod('report').click();
  await button('Create checkout').click();
  await expect(status).toContainText('Not quite. The scheduler evicted web. It spared backup and report');
  await expect(victims).toHaveText(['web']);
  await expect(button('1 right')).toBeVisible();
  await expect(button('2 wrong')).toBeVisible();

  await button('Undo').click();
  await expect(victims).toHaveCount(0);
  await expect(pod('report')).toHaveAttribute('aria-pressed', 'true');
});

test('a budget steers preemption, but does not stop it', async ({ page }) => {
  const { status, button, pod, victims, cells } = await openRounds(page);
  await button('3').click();
  await pod('db').click();
  await button('Create checkout').click();
  await expect(status).toContainText('a victim must have a lower priority, and db does not');
  await expect(victims).toHaveText(['web']);
  await expect(cells('Budget violations')).toHaveText(['0 (decides)', '1']);

  await button('Next round').click();
  await button('Create checkout').click();
  await expect(status).toContainText('Every choice broke a budget');
  await expect(victims).toHaveText(['queue']);
});

test('a pod with preemptionPolicy: Never evicts nobody', async ({ page }) => {
  const { widget, status, button, victims } = await openRounds(page);
  await button('5').click();
  await button('Create trainer').click();
  await expect(status).toContainText('Right. trainer has preemptionPolicy: Never');
  await expect(widget.getByText('Pending')).toBeVisible();
  await expect(victims).toHaveCount(0);
});
