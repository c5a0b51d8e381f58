import { expect, test } from './fixtures.ts';

test('only taints and affinity together dedicate a node', async ({ page }) => {
  await page.goto('affinity/');
  const widget = page.getByRole('region', { name: 'A node for each team' });
  const press = (name: string) => widget.getByRole('button', { name, exact: true }).click();
  const reach = (pod: string) =>
    widget
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name: pod }) })
      .getByRole('cell');
  const status = widget.getByRole('status');
  await expect(page.locator('astro-island[ssr]').filter({ has: widget })).toHaveCount(0);
  await expect(reach('blue')).toHaveText([/Yes/, /Yes/, /Yes/]);

  await press('Taints only');
  await expect(reach('blue')).toHaveText(['Yes its own', 'No taint', 'Yes not its own']);
  await expect(status).toContainText('blue may still land on node03');

  await press('Affinity only');
  await expect(reach('blue')).toHaveText(['Yes its own', 'No affinity', 'No affinity']);
  await expect(reach('plain')).toHaveText(['Yes not its own', 'Yes not its own', 'Yes its own']);

  await press('Both');
  await expect(reach('plain')).toHaveText(['No taint', 'No taint', 'Yes its own']);
  await expect(status).toContainText('Both promises hold');

  await widget.getByRole('switch', { name: 'node01 has its label' }).click();
  await expect(status).toContainText('blue stays on node01');
  await press('Recreate the pods');
  await expect(status).toContainText('blue is Pending');

  await widget.getByRole('button', { name: /^Undo/ }).click();
  await expect(widget.locator('[data-node="node01"] [data-pod="blue"]')).toContainText('Running');
  await widget.getByRole('button', { name: /^Reset/ }).click();
  await expect(widget.getByRole('button', { name: 'Neither' })).toHaveAttribute('aria-pressed', 'true');
});
