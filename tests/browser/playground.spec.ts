import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';
import { screenOf } from './terminal.ts';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const unfold = (page, name) => page.getByRole('heading', { name, exact: true }).click();
const pod = (page, name) => page.locator(`.workspace-picture [data-pod^="${name}"]`);
const timeline = (page) => page.getByRole('slider', { name: 'Cluster time' });
const isReady = (page) => expect(timeline(page)).toBeVisible({ timeout: 50_000 });
const savedCount = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('schedlab:playground/')).length);
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

// Without transitions, so that axe measures no colour half-way.
test.use({ reducedMotion: 'reduce' });

async function open(page, hash = '') {
  await page.goto(`playground/${hash}`);
  await isReady(page);
}

async function type(page, command) {
  await page.getByRole('textbox', { name: 'Command line' }).focus();
  await page.keyboard.type(`${command}\n`);
}

async function choosePreset(page, name) {
  await unfold(page, 'Start from a preset');
  await button(page, name).click();
}

test('builds with the forms and the editor, breaks a node, and survives a reload', async ({ page }) => {
  await page.goto('./');
  await page.locator('main a[href="playground/"]').first().click();
  await isReady(page);
  await unfold(page, 'Add nodes or a zone');
  await button(page, 'Add nodes').click();
  await expect(page.locator('[data-node="node03"]')).toContainText('zone=c');
  await button(page, 'One to a node').click();
  await button(page, 'Apply Deployment').click();
  await expect(page.locator('[data-node="node03"] [data-pod^="api"]')).toHaveCount(1);

  await unfold(page, 'Write YAML');
  const editor = page.getByRole('textbox', { name: 'Manifest' });
  await editor.fill('{apiVersion: v1, kind: Pod, metadata: {name: mine}, spec: {containers: [{name: a, image: b}]}}');
  await editor.press('Control+Enter');
  await expect(pod(page, 'mine')).toBeVisible();

  await button(page, 'Change or break node01').click();
  const node = page.locator('.workspace-picture [data-node="node01"]');
  await page.getByRole('switch', { name: 'Kubelet' }).click();
  await expect(node).toContainText('kubelet stopped');
  await button(page, '+1 min').click();
  await expect(node).toContainText('NotReady');
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await isReady(page);
  await expect(node).toContainText('NotReady');
  await unfold(page, 'Write YAML');
  await expect(editor).toContainText('name: mine');
  await button(page, 'Change or break node01').click();
  await page.getByRole('switch', { name: 'Kubelet' }).click();
  await expect(node).not.toContainText('NotReady');
  expect(await savedCount(page)).toBe(1);
});

test('a command in the past replaces the future, also after a reload', async ({ page }) => {
  await open(page);
  await type(page, 'sleep 100; kubectl run later --image=nginx');
  await expect(pod(page, 'later')).toBeVisible();
  await timeline(page).fill('5');
  await expect(pod(page, 'later')).toHaveCount(0);
  await expect(page.getByText('You are in the past')).toBeVisible();
  await type(page, 'kubectl run instead --image=nginx; sleep 300');
  await expect(pod(page, 'instead')).toContainText('Running');
  await page.reload();
  await isReady(page);
  await expect(pod(page, 'instead')).toContainText('Running');
  await expect(pod(page, 'later')).toHaveCount(0);
});

test('two tabs, a preset and a bad link lose nothing', async ({ page, context }) => {
  await open(page);
  await type(page, 'kubectl run both --image=nginx');
  await expect(pod(page, 'both')).toBeVisible();
  const other = await context.newPage();
  await open(other, '#s=1.4.AAAA');
  await expect(other.getByRole('alert')).toContainText('This link is damaged');
  await expect(pod(other, 'both')).toBeVisible();
  for (const [tab, name] of [
    [other, 'right'],
    [page, 'left'],
  ]) {
    await type(tab, `kubectl run ${name} --image=nginx`);
    await expect(pod(tab, name)).toBeVisible();
  }
  await other.reload();
  await expect(pod(other, 'right')).toBeVisible();
  await expect(pod(other, 'left')).toHaveCount(0);

  await choosePreset(page, /^Three zones/);
  await expect(pod(page, 'db')).toHaveCount(3);
  await unfold(page, 'Your playgrounds');
  await button(page, /^Small cluster.*steps/)
    .first()
    .click();
  await expect(pod(page, 'both')).toBeVisible();
  expect(await savedCount(page)).toBe(2);
});

test('work that is too large to store goes on, and says that it is not saved', async ({ page }) => {
  await open(page);
  await button(page, 'Files').click();
  const file = { name: 'big.txt', mimeType: 'text/plain', buffer: Buffer.alloc(1_600_000, 'a') };
  await page.locator('.workspace-terminal input[type="file"]').setInputFiles(file);
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  await type(page, 'wc -c big.txt');
  await expect(screenOf(page)).toContainText('1600000 big.txt');
  expect(await savedCount(page)).toBe(0);
});

test('a command that has to be stopped costs nothing else', async ({ page }) => {
  await open(page);
  await type(page, 'kubectl run kept --image=nginx');
  await expect(pod(page, 'kept')).toBeVisible();
  // No command is known to hang for good, so the worker is made to.
  await page.workers()[0].evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      postMessage.call(this, message, ...rest);
      while (JSON.stringify(message).includes('"text":"hang-2'));
    };
  });
  await type(page, 'echo hang-$((1+1))');
  await expect(screenOf(page)).toContainText('hang-2');
  await page.keyboard.press('Control+c');
  await expect(page.getByText('done your earlier commands again')).toBeVisible();
  await isReady(page);
  await type(page, 'kubectl describe pod kept | grep ^Name:');
  await expect(screenOf(page)).toContainText(/Name:\s+kept/);
});

test('explains a Pending pod, and runs its fix', async ({ page }) => {
  await open(page);
  await choosePreset(page, /^Stuck pods/);
  await expect(page.locator('.kit-tray [data-pod]')).toHaveCount(3);
  await isReady(page);
  await pod(page, 'fast').click();
  const selection = page.getByRole('region', { name: 'Selection' });
  await expect(selection).toContainText('disk=ssd');
  expect(await violations(page)).toEqual([]);
  await selection.getByRole('button', { name: /^Try/ }).first().click();
  await expect(pod(page, 'fast')).toContainText('Running');
  await expect(selection.getByRole('button', { name: /^Try/ })).toHaveCount(0);
});

test('a fix is copied and tried by keyboard, and leads to the pod that takes over', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page);
  await choosePreset(page, /^Stuck pods/);
  await expect(page.locator('.kit-tray [data-pod]')).toHaveCount(3);
  await isReady(page);
  await pod(page, 'report').press('Enter');
  const selection = page.getByRole('region', { name: 'Selection' });
  await button(selection, 'Copy').first().press('Enter');
  await expect(selection).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^kubectl patch deployment report .*'$/);
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(selection).toContainText('Pods of deployment/report now');
  await expect(selection.getByRole('heading', { level: 3 })).toBeFocused();
  await button(selection, 'Why did it go?').press('Enter');
  await expect(screenOf(page)).toContainText('[editing/]');
  await button(selection, /^report.*Running/).press('Enter');
  await expect(selection).toContainText('Bound to node01');
  await page.keyboard.press('Escape');
  await expect(page.locator('.workspace-picture')).toBeFocused();
});

test("a running pod shows each node's score, and an evicted one its causes", async ({ page }) => {
  await open(page);
  await page.locator('[data-node="node01"] [data-pod^="web"]').first().click();
  const selection = page.getByRole('region', { name: 'Selection' });
  await expect(selection.getByRole('listitem').first()).toContainText(/node01 chosen score \d+.*NodeResourcesFit/);
  await type(page, 'docker network disconnect kind node01; sleep 400');
  await expect(selection.getByRole('listitem').first()).toContainText(/\d\d:\d\d:\d\d node01 sent its last heartbeat/);
  expect(await violations(page)).toEqual([]);
});

test('every section of the tools passes axe on a phone, in Japanese', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('ja/playground/');
  await expect(page.getByRole('slider')).toBeVisible({ timeout: 50_000 });
  await page.locator('.workspace-tabs').getByRole('button', { pressed: false }).click();
  const folded = page.locator('.playground-section:not([open]) > summary');
  while ((await folded.count()) > 0) await folded.first().press('Enter');
  await expect(page.locator('.playground-side').locator('.cm-editor, .what-if, .share')).toHaveCount(5);
  expect(await violations(page)).toEqual([]);
  expect(await page.locator('.workspace-side').evaluate((side) => side.scrollWidth - side.clientWidth)).toBe(0);
});

test('1,000 nodes can be searched, and walked with the keyboard', async ({ page }) => {
  test.slow();
  await open(page);
  await choosePreset(page, /^1,000 nodes/);
  await expect(page.getByText('1,000 nodes, 5,000 pods')).toBeVisible({ timeout: 90_000 });
  await isReady(page);
  await expect(pod(page, 'training')).toHaveCount(3);
  await page.getByRole('searchbox').fill('app=db');
  await expect(page.getByText('Found 300 pods and 0 nodes')).toBeVisible();
  await expect(page.locator('[role="option"]:not([data-faded])')).toHaveCount(300);
  const map = page.getByRole('listbox', { name: 'Nodes' });
  await map.press('ArrowRight');
  await map.press('Enter');
  await expect(page.getByRole('heading', { name: 'Node node-a101' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(map).toBeFocused();

  await unfold(page, 'What if');
  await button(page, 'Lose a zone').click();
  await button(page, 'Try on a copy').click();
  const status = page.locator('.what-if').getByRole('status');
  await expect(status).toContainText('A large cluster can take');
  await expect(status).toContainText(/pods stay Pending, \d+ pods move/, { timeout: 90_000 });
});

test('fits a phone, in both views', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page);
  const overflow = () =>
    page
      .locator('.workspace, .workspace-side, .workspace-picture')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
  expect(await overflow()).toBe(0);
  await button(page, 'Map').click();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('option', { name: /^node01/ }).click();
  expect(await overflow()).toBe(0);
  await page.getByRole('switch', { name: 'Network' }).click();
  await expect(page.getByRole('option', { name: /^node01.*down/ })).toBeVisible();
  await page.getByRole('link', { name: 'Course' }).click();
  await expect(page.getByRole('heading', { name: 'The course', exact: true })).toBeVisible();
});
