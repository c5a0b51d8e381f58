import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '#site/build/built-files.ts';
import { expect } from './fixtures.ts';
import { FAILED_LOAD, noticeOn, test } from './host.ts';
import { openTerminal, screenOf } from './terminal.ts';

test.describe.configure({ timeout: 120_000 });

const TAINT = 'kubectl taint node node01 gpu=a100:NoSchedule';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const node01 = (scope) => scope.locator('[data-node="node01"]').last();

async function type(page, command) {
  await expect(screenOf(page)).toContainText('root@controlplane');
  await page.getByRole('textbox', { name: 'Command line' }).focus();
  await page.keyboard.type(`${command}\n`);
}

async function reloadBy(page, retry) {
  await Promise.all([page.waitForEvent('load'), retry.click()]);
  await expect(page.locator('astro-island[ssr][client="load"]')).toHaveCount(0);
}

const crash = (page) =>
  page.workers()[0].evaluate(() => {
    setTimeout(() => {
      throw new Error('crashed on purpose');
    });
  });

const CRASH = /crashed on purpose/;

test('every page has a policy ahead of its scripts, with nothing unsafe for them', ({ host }) => {
  const pages = filesUnder(host.root).filter((path) => path.endsWith('.html'));
  expect(pages).toEqual(expect.arrayContaining(['404.html', 'ko/taints/index.html']));
  for (const path of pages) {
    const [head] = readFileSync(join(host.root, path), 'utf8').split('<script');
    expect(head, path).toMatch(/"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'( 'sha256-[\w+/=]+')+;/);
  }
});

test('the policy refuses a new inline script, and the fixture notices that and another origin', async ({
  page,
  problems,
  forgive,
}, testInfo) => {
  await page.goto('./');
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }));
  });
  await expect.poll(() => problems.join()).toContain('policy violation: script-src');
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  // The same site, on the port of the other tests' server.
  await page.goto(testInfo.project.use.baseURL);
  expect(problems.join()).toContain('other origin');
  forgive(/./);
});

for (const [part, missing] of Object.entries({
  widget: /Hero\./,
  client: /\/client\./,
  worker: /\/worker-/,
  scenario: /hero\./,
})) {
  test(`a widget whose ${part} did not load says so, and works after a retry`, async ({ page, host, forgive }) => {
    await page.goto('./');
    const taint = page.getByRole('switch', { name: 'Taint node01' });
    await expect(page.locator('astro-island[ssr][client="load"]')).toHaveCount(0);
    host.missing = missing;
    if (part === 'widget') {
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      await page.reload();
    } else await taint.click();
    await expect(page.getByRole('alert').first()).toBeVisible();
    host.missing = undefined;
    await reloadBy(page, button(page, 'Try again').last());
    await taint.click();
    await expect(node01(page)).toContainText('repair');
    await expect(page.getByRole('alert')).toHaveCount(0);
    forgive(FAILED_LOAD);
  });
}

test('a command that did not load is retried once there is a network, with the cluster and files', async ({
  page,
  host,
  forgive,
}) => {
  await openTerminal(page);
  await type(page, `echo kept-$((6 * 7)) > note; ${TAINT}`);
  await expect(node01(page)).toContainText('gpu');
  host.isDown = true;
  // Few readers ask for this format, so the terminal does not load it ahead.
  await type(page, 'kubectl get nodes -o go-template={{.kind}}');
  await button(noticeOn(page), 'Try again').click();
  const unreachable = page.getByRole('alert').filter({ hasText: 'cannot be reached' });
  await expect(unreachable).toBeVisible();

  host.isDown = false;
  await reloadBy(page, button(unreachable, 'Try again'));
  await expect(node01(page)).toContainText('gpu');
  await button(page, 'Terminal').click();
  await type(page, 'cat note; kubectl describe node node01 | grep Taints');
  await expect(screenOf(page)).toContainText(/kept-42\s*Taints:\s+gpu=a100/);
  forgive(FAILED_LOAD);
});

test('a crashed worker is replaced under a widget and its terminal', async ({ page, forgive }) => {
  const terminal = await openTerminal(page);
  await type(page, TAINT);
  await expect(screenOf(page)).toContainText(/node01 tainted\s*root@controlplane/);
  await crash(page);
  await expect(terminal.getByRole('alert')).toContainText('crashed on purpose');
  await button(terminal, 'Try again').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await type(page, 'kubectl describe node node01 | grep Taints');
  await expect(screenOf(page)).toContainText(/Taints:\s+gpu=a100/);
  forgive(CRASH);
});

test('a lab survives a failed load and a crash', async ({ page, host, forgive }) => {
  host.missing = /LabWorkspace/;
  await page.goto('taints/');
  await page.locator('#open-reserve-the-gpu').click();
  await expect(noticeOn(page)).toBeVisible();
  host.missing = undefined;
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  const lab = page.getByRole('dialog');
  await type(page, TAINT);
  await expect(lab.locator('[data-check="tainted"]')).toHaveAttribute('data-state', 'passed');

  await crash(page);
  await button(lab, 'Try again').click();
  await type(page, 'kubectl describe node node01 | grep Taints');
  await expect(screenOf(page)).toContainText(/Taints:\s+gpu=a100/);
  forgive(FAILED_LOAD, CRASH);
});

test('the playground survives a failed load and a crash', async ({ page, host, forgive }) => {
  const isReady = () => expect(page.getByRole('slider', { name: 'Cluster time' })).toBeVisible({ timeout: 50_000 });
  host.missing = /Playground\.astro/;
  await page.goto('playground/');
  await expect(noticeOn(page)).toBeVisible();
  host.missing = /ManifestPane/;
  await reloadBy(page, button(page, 'Try again'));
  await isReady();
  await type(page, TAINT);
  await expect(node01(page)).toContainText('gpu');

  await page.getByRole('heading', { name: 'Write YAML' }).click();
  await expect(noticeOn(page)).toBeVisible();
  host.missing = undefined;
  await reloadBy(page, button(page, 'Try again'));
  await isReady();
  await expect(node01(page)).toContainText('gpu');

  await crash(page);
  await expect(page.locator('.playground-notice')).toBeVisible();
  await isReady();
  await expect(node01(page)).toContainText('gpu');
  forgive(FAILED_LOAD, CRASH);
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('a chapter has its text, picture and outputs', async ({ page }) => {
    await page.goto('taints/');
    await expect(page.getByRole('heading', { name: 'Recap' })).toBeVisible();
    await expect(node01(page).locator('[data-pod]').first()).toBeVisible();
    await expect(page.locator('main pre:visible').filter({ hasText: 'node/node01 tainted' }).first()).toBeVisible();
    await expect(button(page, 'Save for offline')).toBeHidden();
  });
});

test('the dark theme prints dark on white, with no line of code cut off', async ({ page }) => {
  await page.setViewportSize({ width: 690, height: 1000 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('taints/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.kit-frame').first()).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('main pre:visible span').first()).toHaveCSS('color', 'rgb(20, 33, 31)');
  const blocks = page.locator('main pre:visible');
  expect(await blocks.evaluateAll((all) => all.filter((pre) => pre.scrollWidth > pre.clientWidth).length)).toBe(0);
  await expect(button(page, 'Save for offline')).toBeHidden();
});
