import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';

async function open(page: Page) {
  await page.goto('write-a-scheduler/');
  const widget = page.getByRole('region', { name: 'A race of four schedulers' });
  const editor = page.getByRole('region', { name: 'Your scheduler', exact: true });
  await widget.scrollIntoViewIfNeeded();
  await expect(page.locator('astro-island[ssr]').filter({ has: widget.or(editor) })).toHaveCount(0);
  return {
    widget,
    status: widget.getByRole('status'),
    alert: widget.getByRole('alert'),
    row: (name: string) => widget.getByRole('row', { name }).getByRole('cell'),
    press: (name: string) => widget.getByRole('button', { name, exact: true }).press('Enter'),
    async write(code: string) {
      await editor.locator('.own-code').click();
      await expect(editor.locator('.cm-content')).toBeFocused();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(code);
    },
  };
}

test('the opening race shows the herd with no engine, and the keyboard runs others', async ({ page }) => {
  const { widget, status, row, press } = await open(page);
  await expect(row('Nodes used')).toHaveText(['3', '1', '3', '1']);
  await expect(widget.getByRole('img', { name: /^Usage rule, Memory. node01 was given 12 pods/ })).toBeVisible();
  await expect(widget.locator('figure[data-lane="least-usage"] [data-kind="evicted"]')).not.toHaveCount(0);
  await press('CPU');
  await expect(widget.getByRole('img', { name: /, CPU\./ })).toHaveCount(4);
  expect(page.workers()).toHaveLength(0);

  await press('Node fails');
  await press('Skip unhealthy');
  await press('Next seed');
  await expect(status).toContainText('Node fails, seed 2. Skip unhealthy gave');
  await expect(widget.getByText('node03 fails')).toHaveCount(4);
  const [cured, plain] = (await row('Never ran').allTextContents()).map(Number);
  expect(cured).toBeLessThan(plain / 3);
});

test("the reader's code races, and a fault or an endless loop gives its message", async ({ page }) => {
  const { status, alert, row, press, write } = await open(page);
  await write('function pick(pod, nodes) {\n  return nodes[9].name;\n}');
  await press('Mine');
  await expect(alert).toContainText('line 2: TypeError');
  await expect(row('Never ran')).toHaveText(['12', '0', '0', '0']);

  await write('function pick() { for (;;) {} }');
  await press('Race my new code');
  await expect(alert).toContainText('stopped');

  // Too few steps for the sandbox to notice, so the page ends the worker.
  await write("function pick() { let s = 'a'; for (let i = 0; i < 22; i++) s += s; for (;;) s.toUpperCase(); }");
  await press('Race my new code');
  await expect(alert).toContainText('The race did not finish');

  await write('const pick = (pod, nodes) => nodes[pod.name.length % 2];');
  await press('Race my new code');
  await expect(status).toContainText('Mine gave 9 pods to its fullest worker');
  await expect(alert).toHaveCount(0);
});

test('it fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { widget, status, press } = await open(page);
  await press('Skip unhealthy');
  await expect(status).toContainText('Skip unhealthy gave');
  const overflows = await widget
    .locator('th, td, figure, .kit-controls')
    .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).length);
  expect(overflows).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test('the challenger opens in the playground, deployed', async ({ page }) => {
  const { press } = await open(page);
  await press('Open in playground');
  const screen = page.locator('.xterm-rows');
  await expect(screen).toContainText('root@');
  await page.getByRole('textbox', { name: 'Command line' }).focus();
  await page.keyboard.type(
    `kubectl run p --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'; why p | head -3\n`,
  );
  await expect(screen).toContainText(/Bound to node0\d by my-scheduler/);
});
