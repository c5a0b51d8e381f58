import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openDrain(page: Page) {
  const widget = await openWidget(page, 'maintenance', 'A drain against a budget');
  return {
    status: widget.getByRole('status'),
    sum: widget.locator('.drain-sum'),
    answers: widget.locator('.drain-evictions .kit-chip'),
    cordon: widget.getByRole('switch', { name: 'Cordon node01' }),
    podsOn: (node: string) => widget.locator(`[data-node="${node}"] [data-pod]`),
    press: async (...names: string[]) => {
      for (const name of names) await widget.getByRole('button', { name, exact: true }).press('Enter');
    },
  };
}

test('a budget lets one pod go at a time, and holds the drain until a replacement has room', async ({ page }) => {
  const { status, sum, answers, cordon, podsOn, press } = await openDrain(page);
  await expect(sum).toHaveText('4 healthy − 3 desired = 1 disruptions allowed');
  await press('Drain node01');
  await expect(answers).toHaveText(['Allowed', 'Refused: 429', 'Refused: 429']);
  await expect(sum).toHaveText('3 healthy − 3 desired = 0 disruptions allowed');
  await expect(status).toContainText('A replacement is starting');

  await press('Wait 30 s', 'Drain node01', 'Wait 30 s', 'Drain node01');
  await expect(answers).toHaveText(['Gone', 'Gone', 'Refused: 429']);
  await expect(status).toContainText('A replacement is Pending');

  await press('Add node03', 'Wait 30 s', 'Drain node01');
  await expect(answers).toHaveText(['Gone', 'Gone', 'Allowed']);
  await cordon.click();
  await expect(status).toContainText('no pod returns');
  await expect(podsOn('node01')).toHaveCount(0);
});

test('a cordon moves nothing, and minAvailable decides how many pods go', async ({ page }) => {
  const { status, answers, cordon, podsOn, press } = await openDrain(page);
  await cordon.click();
  await expect(status).toContainText('its own pods stay');
  await expect(podsOn('node01')).toHaveCount(3);

  await press('4', 'Drain node01');
  await expect(status).toContainText('0 allowed, 3 refused. The budget needs every pod');
  await press('2', 'Drain node01');
  await expect(answers).toHaveText(['Allowed', 'Allowed', 'Refused: 429']);
});

test('a failed node takes web below its budget', async ({ page }) => {
  const { status, sum, press } = await openDrain(page);
  await press('Unplug node01');
  await expect(sum).toHaveText('1 healthy − 3 desired → 0 disruptions allowed');
  await expect(status).toContainText('without asking the budget');
  await press('Plug node01 in');
  await expect(sum).toContainText('4 healthy');
});
