import { expect, test } from './fixtures.ts';
import { openTerminal, screenOf } from './terminal.ts';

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
  await page.keyboard.press('Control+k');
  await page.keyboard.press('Control+u');
  await page.keyboard.press('Control+u');
  await page.keyboard.press('Control+x');
  await page.keyboard.type('y\n');
  await expect(editor).toHaveCount(0);
  await page.keyboard.type('echo lines $(grep -c "^kind: Pod: oops$" pod.yaml)\n');
  await expect(screenOf(terminal)).toContainText('lines 2');
});

test('vim takes the usual settings, and writes a copy under another name', async ({ page }) => {
  const terminal = await openTerminal(page);
  const editor = page.getByRole('dialog', { name: 'Editor' });
  await page.keyboard.type('printf "a\\nb\\n" > one; vi +2 one\n');
  await expect(editor).toContainText('one');
  await page.keyboard.type(':set et ts=4 sw=4 spell\n');
  await expect(editor).toContainText(':set spell is not simulated');
  await page.keyboard.type('>>:w two\n:q!\n');
  await expect(editor).toHaveCount(0);
  await page.keyboard.type('cat one two | tr " \\n" "_,"\n');
  await expect(screenOf(terminal)).toContainText('a,b,a,____b,');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the key rows complete, recall, and leave insert mode', async ({ page }) => {
    const terminal = await openTerminal(page);
    const editor = page.getByRole('dialog', { name: 'Editor' });
    const tap = (within, name) => within.getByRole('button', { name, exact: true }).tap();
    await page.keyboard.type('vi manif');
    await tap(terminal, 'Tab');
    await expect(screenOf(terminal)).toContainText('vi manifests/');
    await page.keyboard.type('new\n');
    await expect(editor).toContainText('manifests/new');
    await page.keyboard.type('ikey');
    for (const key of [':', 'Escape', ':']) await tap(editor, key);
    await page.keyboard.type('wq\n');
    await expect(editor).toHaveCount(0);
    await terminal.getByRole('textbox').focus();
    await tap(terminal, 'Up');
    await page.keyboard.press('Home');
    await page.keyboard.press('Alt+d');
    await page.keyboard.type('cat\n');
    await expect(screenOf(terminal)).toContainText('key:');
  });
});

test('the cursor blinks, unless the reader asks for less motion', async ({ page }) => {
  await openTerminal(page);
  await page.keyboard.type('nano note\n');
  const cursor = page.locator('.cm-focused .cm-cursorLayer');
  await expect(cursor).toHaveCSS('animation-name', /blink/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.keyboard.type('abc');
  await expect(cursor).toHaveCSS('animation-name', 'none');
});
