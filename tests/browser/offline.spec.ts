import { expect } from './fixtures.ts';
import { FAILED_LOAD, noticeOn, test } from './host.ts';
import { openTerminal, screenOf } from './terminal.ts';

const SLOW = { timeout: 90_000 };
test.describe.configure({ timeout: 240_000 });

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const panelOf = (page) => page.getByRole('group', { name: 'Offline copy' });
const says = (page, text) => expect(panelOf(page).getByText(text)).toBeVisible(SLOW);
const isHydrated = (page) => expect(page.locator('astro-island[ssr][client="load"]')).toHaveCount(0);
const stored = (page) =>
  page.evaluate(async () => ({
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    caches: await caches.keys(),
  }));

async function save(page) {
  await page.goto('./');
  await button(page, 'Save for offline').click();
  await says(page, 'The course is saved');
}

async function goOffline(page, host) {
  host.isDown = true;
  // Or the HTTP cache could stand in for a file that was not saved.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

async function search(page, text) {
  await page.locator('site-search > button').click();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await expect(page.getByRole('dialog').locator('a[href$="static-pods/"]').first()).toBeVisible();
}

async function answerQuiz(page) {
  await page.goto('daemonsets/');
  await page
    .locator('#quiz-full-node')
    .getByRole('radio', { name: /another stays Pending/ })
    .check();
  await page
    .locator('#quiz-full-node')
    .getByRole('button', { name: /check$/i })
    .click();
}

async function hasProgress(page) {
  await page.goto('daemonsets/');
  await expect(page.locator('#quiz-full-node')).toHaveAttribute('data-result', 'right');
}

test('once saved, every part of the course works with no network', async ({ page, host, forgive }) => {
  await save(page);
  await expect(panelOf(page)).toContainText(/\d+ MB/);
  await goOffline(page, host);

  const terminal = await openTerminal(page);
  await page.keyboard.type('kubectl explain pod.spec.tolerations | grep tolerationSeconds\n');
  await expect(screenOf(terminal)).toContainText('<integer>');

  await page.goto('taints#open-reserve-the-gpu');
  await expect(screenOf(page)).toContainText('root@controlplane');
  await page.keyboard.type('kubectl taint node node01 gpu=a100:NoSchedule\n');
  await expect(page.locator('[data-check="tainted"]')).toHaveAttribute('data-state', 'passed');

  await page.goto('playground/');
  await button(page, 'Apply Deployment').click();
  await expect(page.locator('[data-node] [data-pod^="api"]').first()).toBeVisible();

  await page.goto('practice/');
  await button(page, 'Predict').click();
  await button(page, 'Start a drill').click();
  await expect(page.locator('[data-drill]')).toBeVisible(SLOW);

  await page.goto('write-a-scheduler/');
  await isHydrated(page);
  await button(page, 'Bug 1').click();
  await button(page, 'Deploy').click();
  await expect(page.locator('.own-verdict')).toContainText('picked node01');

  for (const path of ['./', 'ko/labels/', 'ja/labels/?from=link']) {
    await page.goto(path);
    await search(page, 'staticPodPath');
  }
  forgive(FAILED_LOAD);
});

test('nothing is saved unasked, a broken save goes on, and removal spares other forks', async ({
  page,
  host,
  forgive,
}) => {
  await page.goto('./');
  await isHydrated(page);
  expect(await stored(page)).toEqual({ workers: 0, caches: [] });
  expect(host.requests.filter((path) => /^(sw\.js|scenarios|taints)/.test(path))).toEqual([]);
  const otherFork = `schedlab ${new URL('/other-fork/', host.url)}`;
  await page.evaluate((name) => caches.open(name), otherFork);

  host.missing = /^taints\//;
  await button(page, 'Save for offline').click();
  await says(page, 'not saved in full');
  host.missing = undefined;
  host.requests = [];
  await button(page, 'Save for offline').click();
  await says(page, 'The course is saved');
  expect(host.requests).toContain('taints/index.html');
  expect(host.requests).not.toContain('affinity/index.html');
  await expect(panelOf(page).locator('progress')).toHaveJSProperty('value', 1);

  await button(page, 'Remove offline copy').click();
  await says(page, 'Keep the whole course');
  expect(await stored(page)).toEqual({ workers: 0, caches: [otherFork] });
  await button(page, 'Save for offline').click();
  await says(page, 'The course is saved');
  forgive(FAILED_LOAD);
});

test('a saved course is updated whole, while an open page keeps its own files', async ({
  page,
  context,
  host,
  forgive,
}) => {
  await answerQuiz(page);
  await save(page);
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!['activated', 'redundant'].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      }
      return worker.state;
    });
  host.deployAgain();
  host.missing = /^taints\//;
  expect(await update()).toBe('redundant');
  await goOffline(page, host);
  const returning = await context.newPage();
  await openTerminal(returning);
  await expect(returning.locator('h1')).not.toContainText('Second');

  Object.assign(host, { isDown: false, missing: undefined });
  await returning.reload();
  await expect(returning.locator('h1')).toContainText('Second');
  expect(await update()).toBe('activated');
  await goOffline(page, host);

  await page.getByRole('switch', { name: 'Taint node01' }).click();
  await expect(page.locator('[data-node="node01"]')).toContainText('repair');
  await expect(page.locator('h1')).not.toContainText('Second');

  await hasProgress(returning);
  await expect(returning.locator('h1')).toContainText('Second');
  await search(returning, 'staticPodPath');
  await openTerminal(returning);
  forgive(FAILED_LOAD);
});

test('with nothing saved, a page left open over a deployment moves to it with its cluster', async ({
  page,
  host,
  forgive,
}) => {
  await answerQuiz(page);
  await page.goto('./');
  await isHydrated(page);
  await page.getByRole('switch', { name: 'Taint node01' }).click();
  await expect(page.locator('[data-node="node01"]')).toContainText('repair');

  host.deployAgain();
  await button(page, 'Terminal').click();
  await expect(noticeOn(page)).toBeVisible();
  await button(noticeOn(page), 'Try again').click();
  await expect(page.locator('h1')).toContainText('Second');
  await expect(page.locator('[data-node="node01"]')).toContainText('repair');
  // Not `host.requests`, where those that the old page had begun may still arrive.
  const loaded = await Promise.all(
    [page, page.workers().at(-1)].map((scope) =>
      scope.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)),
    ),
  );
  const versioned = loaded.flat().filter((url) => /\/(_astro|scenarios)\//.test(url));
  expect(versioned).toContain(`${host.url}scenarios/index/hero.second.json`);
  expect(versioned.filter((url) => !url.includes('second'))).toEqual([]);
  await hasProgress(page);
  forgive(FAILED_LOAD);
});
