import { expect, test } from './fixtures.ts';

async function openTerminal(page) {
  await page.goto('./');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await page.getByRole('region', { name: 'A live cluster' }).getByRole('button', { name: 'Terminal' }).click();
  const terminal = page.getByRole('region', { name: 'Terminal' });
  await expect(terminal).toContainText('root@controlplane');
  return terminal;
}

test('Tab completes a command, and Ctrl-R finds it again', async ({ page }) => {
  const terminal = await openTerminal(page);
  for (const start of ['kubec', 'cord', 'n', '']) {
    await page.keyboard.type(start);
    await page.keyboard.press('Tab');
  }
  await expect(terminal).toContainText(/node01\s+node02/);
  await page.keyboard.type('2\n');
  await expect(terminal).toContainText('node/node02 cordoned');
  await page.keyboard.press('Control+r');
  await page.keyboard.type('cor');
  await expect(terminal).toContainText("(reverse-i-search)`cor': kubectl cordon node02");
  await page.keyboard.press('Enter');
  await expect(terminal).toContainText('node/node02 already cordoned');
});

test('a pasted heredoc with curly quotes is refused with its line', async ({ page }) => {
  const terminal = await openTerminal(page);
  const text = 'kubectl apply -f - <<EOF\napiVersion: v1\nkind: Namespace\nmetadata:\n  name: “shop”\nEOF\n';
  await terminal.getByRole('textbox').evaluate((input, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
  await expect(terminal).toContainText('hint: line 4 of STDIN has curly quotes');
});

test('watch follows the visible clock, and Ctrl-C ends it', async ({ page }) => {
  const terminal = await openTerminal(page);
  await page.keyboard.type('ssh node01 systemctl stop kubelet; sleep 35; watch -n 1 kubectl get node node01\n');
  await expect(terminal).toContainText(/Every 1.0s: kubectl get node node01/);
  await expect(terminal).toContainText(/node01\s+NotReady/, { timeout: 40_000 });
  await page.keyboard.press('Control+c');
  await page.keyboard.type('echo status $?\n');
  await expect(terminal).toContainText('status 130');
});

test('Ctrl-C ends an endless loop', async ({ page }) => {
  const terminal = await openTerminal(page);
  await page.keyboard.type('echo loop $((1+1)); while true; do sleep 1; done\n');
  await expect(terminal).toContainText('loop 2');
  await page.keyboard.press('Control+c');
  await page.keyboard.type('echo status $?\n');
  await expect(terminal).toContainText('status 130');
});

test('kubectl edit opens vim, comes back with the error, and saves the correction', async ({ page }) => {
  const terminal = await openTerminal(page);
  const editor = page.getByRole('dialog', { name: 'Editor' });
  await page.keyboard.type('kubectl create deploy api --image=nginx; kubectl edit deploy api\n');
  await expect(editor).toContainText('Please edit the object below');
  await page.keyboard.type('/replicas: 1\n$s-2');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.keyboard.type(':q\n');
  await expect(editor).toContainText('No write since last change');
  await page.keyboard.type(':wq\n');
  await expect(editor).toContainText('spec.replicas: Invalid value: -2');
  await page.keyboard.type(':%s/replicas: -2/replicas: 2/\n:wq\n');
  await expect(terminal).toContainText('deployment.apps/api edited');
  await page.keyboard.type('kubectl get deploy api\n');
  await expect(terminal).toContainText(/api\s+\d\/2/);
});

test('nano marks a syntax error, and saves a new file', async ({ page }) => {
  const terminal = await openTerminal(page);
  const editor = page.getByRole('dialog', { name: 'Editor' });
  await page.keyboard.type('nano pod.yaml\n');
  await expect(editor).toContainText('pod.yaml');
  await page.keyboard.type('kind: Pod: oops');
  await expect(editor.locator('.cm-lint-marker-error')).toBeVisible();
  await page.keyboard.press('Control+o');
  await page.keyboard.press('Control+x');
  await expect(editor).toHaveCount(0);
  await page.keyboard.type('cat pod.yaml\n');
  await expect(terminal).toContainText('kind: Pod: oops');
});
