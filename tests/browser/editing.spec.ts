import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openRollout(page: Page) {
  const widget = await openWidget(page, 'editing', 'A rollout, pod by pod');
  const status = widget.getByRole('status');
  const press = (name: string) => widget.getByRole('button', { name, exact: true }).click();
  return {
    widget,
    status,
    press,
    select: (group: RegExp) =>
      widget.getByRole('group', { name: group }).getByRole('button', { name: 'Add nodeSelector' }).click(),
    podsOf: (letter: string) => widget.locator(`[data-set="${letter}"] [data-pod]`),
    stepTo: async (text: string) => {
      await press('Next step');
      await expect(status).toContainText(text);
    },
  };
}

test('a pod refuses a nodeSelector, and the template replaces the pods one by one', async ({ page }) => {
  const { widget, status, select, podsOf, stepTo } = await openRollout(page);
  await select(/one pod/);
  await expect(status).toContainText('Refused');
  await expect(widget).toContainText('pod updates may not change fields');

  await select(/template/);
  await expect(status).toContainText('with 4 old pods');
  for (const text of ['with 3 old pods', 'with 2 old pods', 'with 1 old pod', 'shutting down', 'Done']) {
    await stepTo(text);
  }
  await expect(podsOf('A')).toHaveCount(0);
  await expect(podsOf('B')).toHaveText(Array(4).fill(/node02 Running/));
  await expect(widget.getByRole('img', { name: /Ready pods at each step: 4(, 4)+$/ })).toBeVisible();
});

test('a missing image stalls until it is undone, onto the old ReplicaSet', async ({ page }) => {
  const { widget, status, press, podsOf, stepTo } = await openRollout(page);
  await press('25% / 25%');
  await press('Missing image');
  await expect(podsOf('B')).toHaveCount(2);
  await stepTo('stalls with 3 pods serving');
  await stepTo('ProgressDeadlineExceeded');

  await press('Roll back');
  await expect(status).toContainText('A has 3 ready pods and 1 starting');
  await expect(widget.locator('[data-set="A"]')).toContainText('revision 3');
  await expect(widget.locator('[data-set]')).toHaveCount(2);
});

test('Recreate leaves nothing serving', async ({ page }) => {
  const { status, press, podsOf, stepTo } = await openRollout(page);
  await press('Recreate');
  await press('New image');
  await expect(status).toContainText('Nothing is serving');
  await expect(podsOf('A')).toHaveText(Array(4).fill(/Terminating/));
  await stepTo('B has 0 ready pods and 4 starting');
});
