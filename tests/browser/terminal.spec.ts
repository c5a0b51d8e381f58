import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';
import { openTerminal, screenOf } from './terminal.ts';

test('Tab completes a command, and Ctrl-R finds it again', async ({ page }) => {
  const terminal = await openTerminal(page);
  for (const start of ['kubec', 'cord', 'n', '']) {
    await page.keyboard.type(start);
    await page.keyboard.press('Tab');
  }
  await expect(terminal).toContainText(/node01\s+node02/);
  await page.keyboard.type('2\n');
  await expect(terminal).toContainText('node/node02 cordoned');
  await page.keyboard.press('Control+k');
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

test('Ctrl-C ends work that never looks for it, and keeps the cluster and the files', async ({ page }) => {
  const terminal = await openTerminal(page);
  await page.keyboard.type('kubectl cordon node02; echo kept-$((1+1)) > note\n');
  await expect(terminal).toContainText('node/node02 cordoned');
  // No command is known to hang for good, so the worker is made to.
  await page.workers()[0].evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      postMessage.call(this, message, ...rest);
      while (JSON.stringify(message).includes('"text":"hang-2'));
    };
  });
  await page.keyboard.type('echo hang-$((1+1))\n');
  await expect(terminal).toContainText('hang-2');
  await page.keyboard.press('Control+c');
  await expect(terminal).toContainText('did not answer Ctrl-C');
  await page.keyboard.type('cat note; kubectl get node node02\n');
  await expect(screenOf(terminal)).toContainText(/kept-2.*Ready,SchedulingDisabled/);
});

test('a flood of output ends at a prompt', async ({ page }) => {
  const terminal = await openTerminal(page);
  await page.keyboard.type('lines=$(seq 20000); for i in $(seq 30); do echo "$lines"; done; echo end-$?\n');
  await expect(screenOf(terminal)).toContainText('end-0', { timeout: 40_000 });
  await expect(terminal).toContainText('characters of it were not shown');
});

test('HTML and escape sequences in an annotation stay text', async ({ page }) => {
  const terminal = await openTerminal(page);
  await page.keyboard.type(`k annotate node node01 a=$'\\e[2J<img src=x>'\n`);
  await page.keyboard.type('k get node node01 -o jsonpath={.metadata.annotations.a}\n');
  await expect(screenOf(terminal)).toContainText('^[[2J<img src=x>');
  await expect(screenOf(terminal)).toContainText('node/node01 annotated');
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('Korean and Japanese are composed, and edited in place', async ({ page, context }) => {
  const terminal = await openTerminal(page);
  const ime = await context.newCDPSession(page);
  await page.keyboard.type('echo ');
  let line = 'echo ';
  for (const steps of [
    ['ㅎ', '하', '한'],
    ['ㄱ', '그', '글'],
    ['の', 'のーど', 'ノード'],
  ]) {
    for (const text of steps) {
      await ime.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    }
    await ime.send('Input.insertText', { text: steps.at(-1) });
    line += steps.at(-1);
    await expect(screenOf(terminal)).toContainText(line);
  }
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(terminal.locator('.xterm-cursor')).toHaveText('ノ');
  await page.keyboard.type('$((1+1))\n');
  await expect(screenOf(terminal)).toContainText('한글2ノード');
});

test('a long line is drawn once after the window narrows', async ({ page }) => {
  const terminal = await openTerminal(page);
  await page.keyboard.type(`echo start ${'x'.repeat(90)}`);
  await page.setViewportSize({ width: 420, height: 720 });
  await expect.poll(async () => (await screenOf(terminal).boundingBox()).width).toBeLessThan(420);
  await page.keyboard.type(' end');
  await expect(screenOf(terminal)).toContainText('end');
  expect((await screenOf(terminal).textContent()).match(/echo start/g)).toHaveLength(1);
});

test('a dropped file is applied, and one is downloaded', async ({ page }) => {
  const terminal = await openTerminal(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['\ufeffapiVersion: v1\r\nkind: Namespace\r\nmetadata: {name: shop}\r\n'], 'ns.yaml'));
    return transfer;
  });
  await terminal.dispatchEvent('drop', { dataTransfer });
  await expect(terminal).toContainText('Added ns.yaml');
  await page.keyboard.type('kubectl apply -f ns.yaml; kubectl get ns shop -o name > out.txt\n');
  await expect(terminal).toContainText('namespace/shop created');
  await terminal.getByRole('button', { name: 'Files' }).click();
  const download = page.waitForEvent('download');
  await terminal.getByRole('button', { name: 'Download out.txt' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toBe('namespace/shop\n');
});

test('a screen reader gets the output and what an error means, and the keyboard can leave', async ({ page }) => {
  const terminal = await openTerminal(page);
  await page.keyboard.type('kubectl label node node01 kubernetes.io/os=plan9\n');
  await expect(terminal.getByRole('log')).toContainText('already has a value (linux)');
  await expect(terminal).toContainText('Add --overwrite to replace it');
  const input = terminal.getByRole('textbox', { name: 'Command line' });
  await expect(input).toHaveAccessibleDescription(/Esc, then Tab/);
  expect((await new AxeBuilder({ page }).include('.dock').analyze()).violations).toEqual([]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(input).not.toBeFocused();
});
