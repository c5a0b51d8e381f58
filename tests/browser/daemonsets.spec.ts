import { expect, test } from './fixtures.ts';

test('a new or cordoned node gets an agent, and a tainted one does not', async ({ page }) => {
  await page.goto('daemonsets/');
  const widget = page.getByRole('region', { name: 'One agent on every node' });
  const agentOn = (node) => widget.locator(`[data-node="${node}"] [data-pod^="agent-"]`);
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);

  await widget.getByRole('button', { name: 'Add a node' }).click();
  await expect(agentOn('node03')).toContainText('Running');

  const first = await agentOn('node01').getAttribute('data-pod');
  await widget.getByRole('switch', { name: 'Cordon node01' }).click();
  await widget.getByRole('group', { name: 'Taint on node02' }).getByRole('button', { name: 'NoSchedule' }).click();
  await expect(widget.getByRole('status')).toContainText('The agent on node02 was there before the taint');
  await widget.getByRole('button', { name: 'Delete the agents' }).click();
  await expect(agentOn('node02')).toHaveCount(0);
  await expect(widget.locator(`[data-pod="${first}"]`)).toHaveCount(0);
  await expect(agentOn('node01')).toContainText('Running');

  await widget.getByRole('button', { name: 'Undo' }).click();
  await expect(agentOn('node02')).toHaveCount(1);
});

test("a node's taint buttons stay inside its card at any width", async ({ page }) => {
  await page.goto('daemonsets/');
  const groups = page.locator('.daemons-node .kit-segmented');
  await expect(groups.first()).toBeVisible();
  for (const width of [360, 412, 600, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const excess = await groups.evaluateAll((all) => [
      document.documentElement.scrollWidth - innerWidth,
      ...all.map(
        (each) =>
          each.lastElementChild.getBoundingClientRect().right -
          each.closest('[data-node]').getBoundingClientRect().right,
      ),
    ]);
    expect(Math.max(...excess), `${width} px`).toBeLessThanOrEqual(0);
  }
});

test("a narrow card does not break a word of its node's name", async ({ page }) => {
  await page.setViewportSize({ width: 412, height: 800 });
  await page.goto('daemonsets/');
  const heightOf = async (node) => (await page.locator(`[data-node="${node}"] .kit-node-name`).boundingBox()).height;
  expect(await heightOf('controlplane')).toBeCloseTo(await heightOf('node01'));
});
