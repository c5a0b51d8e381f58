import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function open(page: Page) {
  const widget = await openWidget(page, 'write-a-scheduler', 'Your scheduler');
  const editor = widget.locator('.cm-content');
  const focus = async () => {
    await widget.locator('.own-code').click();
    await expect(editor).toBeFocused();
  };
  return {
    widget,
    editor,
    status: widget.getByRole('status'),
    verdict: widget.locator('.own-verdict'),
    marked: widget.locator('.code-fault'),
    press: (name: string) => widget.getByRole('button', { name, exact: true }).click(),
    async write(code: string) {
      await focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(code);
    },
    async replaceLine(old: string, text: string) {
      await focus();
      await editor.locator('.cm-line', { hasText: old }).click();
      await page.keyboard.press('End');
      await page.keyboard.press('Shift+Home');
      await page.keyboard.insertText(text);
    },
  };
}

test('the first bug sends every pod to the first worker until the right list is sorted', async ({ page }) => {
  const { widget, editor, status, verdict, press, replaceLine } = await open(page);
  await press('Bug 1');
  await press('Deploy');
  await expect(verdict).toContainText('picked node01. The rule picks node02');
  await press('Add a pod');
  await expect(status).toContainText('bound p1 to node01');
  await expect(editor).toHaveCount(0);

  await replaceLine('sums.sort', 'workers.sort((a, b) => a.sum - b.sum);');
  await press('Deploy');
  await expect(verdict).toContainText('All five checks pass');
  await press('Add a pod');
  await expect(status).toContainText('bound p2 to node02');
  await widget.getByRole('switch', { name: 'Broken report' }).click();
  await expect(widget.locator('[data-node="node02"]')).toContainText('"12%"');
  await press('Add a pod');
  await expect(status).toContainText('bound p3 to node03');
});

test('the second bug leaves a pod Pending on one worker until the guard is fixed', async ({ page }) => {
  const { widget, status, verdict, press, replaceLine } = await open(page);
  await press('Bug 2');
  await press('Deploy');
  await expect(widget.locator('[data-check="failed"]')).toHaveText([/One worker/]);
  await press('One');
  await press('Add a pod');
  await expect(status).toContainText('p1 stays Pending: 0/1 workers');

  await replaceLine('length > 1', 'if (workers.length > 0) return workers[0].node;');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(verdict).toContainText('All five checks pass');
  await expect(status).toContainText('bound p1 to node01');

  await press('None');
  await expect(widget.locator('[data-node]')).toHaveCount(0);
  await press('Add a pod');
  await expect(status).toContainText('stays Pending: no workers');
  await press('Three');
  await expect(status).toContainText('bound p1 to');
});

test('a burst lands on one worker, whose report knows nothing of it', async ({ page }) => {
  const { widget, status, press } = await open(page);
  await press('Answer');
  await press('Deploy');
  await press('Add six');
  await expect(status).toContainText('knows nothing of the 6 pods');
  await expect(widget.locator('[data-node="node02"] [data-pod]')).toHaveCount(7);
  await press('Wait 30 s');
  await press('Add a pod');
  await expect(status).toContainText('bound p7 to node03');
});

test('an endless loop is stopped, and other code then places the pod', async ({ page }) => {
  const { status, marked, press, write } = await open(page);
  await write('function pick(pod, nodes) {\n  while (true) {}\n}');
  await press('Deploy');
  await press('Add a pod');
  await expect(status).toContainText(/p1 stays Pending.*ran too long/);
  await expect(marked).toHaveCount(1);
  await press('Answer');
  await press('Deploy');
  await expect(status).toContainText('bound p1 to node02');
});

test('an exception and a syntax error each mark their line', async ({ page }) => {
  const { status, verdict, marked, press, write } = await open(page);
  await write('function pick(pod, nodes) {\n  const node = nodes[9];\n  return node.name;\n}');
  await press('Deploy');
  await press('Add a pod');
  await expect(status).toContainText('p1 stays Pending');
  await expect(verdict).toContainText('Line 3: TypeError');
  await expect(marked).toHaveText('return node.name;');

  await write('function pick() {\n  return 1 +;\n}');
  await expect(marked).toHaveCount(0);
  await press('Deploy');
  await expect(verdict).toContainText('Not deployed. Line 2: SyntaxError');
  await expect(marked).toHaveText('return 1 +;');
});

test('the code survives other tabs, the original, a reset and a reload, and Tab leaves the editor', async ({
  page,
}) => {
  const code = 'const pick = () => "node03";';
  const { widget, editor, press, write } = await open(page);
  await write(code);
  await page.keyboard.press('Tab');
  await expect(editor).not.toBeFocused();
  await press('Bug 1');
  await expect(editor).toContainText('sums.sort');
  await press('Mine');
  await widget.getByRole('switch', { name: 'Original' }).click();
  await expect(editor).toContainText('Your turn');
  await press('Reset');
  await page.reload();
  await expect(editor).toHaveText(code);
});
