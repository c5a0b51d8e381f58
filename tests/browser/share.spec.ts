import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';
import { screenOf } from './terminal.ts';

/** Every object with its times and uid, so a replay that differs in anything prints another sum. */
const FINGERPRINT = 'clear; kubectl get nodes,pods,events -A -o json | md5sum';
const BARE = { start: { preset: 'bare', seed: 1 }, actions: [], elapsed: 0 };

function linkTo(setup) {
  const payload = deflateSync(JSON.stringify(setup)).toString('base64url');
  return `playground/#s=1.${payload.length}.${payload}`;
}
const ran = (script) => ({ do: 'run', script, at: 0, end: 0 });
const terminalOf = (page) => page.getByRole('region', { name: 'Terminal' });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const unfold = (page, name) => page.getByRole('heading', { name, exact: true }).click();
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

// Without transitions, so that axe measures no colour half-way.
test.use({ reducedMotion: 'reduce' });

async function open(page, address) {
  await page.goto(address);
  await expect(page.getByRole('status').filter({ hasText: /^(Saved|Saves as you go)$/ })).toBeAttached({
    timeout: 60_000,
  });
}

async function type(page, command) {
  await terminalOf(page).getByRole('textbox').focus();
  await page.keyboard.insertText(command);
  await page.keyboard.press('Enter');
}

async function fingerprint(page) {
  await type(page, FINGERPRINT);
  const screen = screenOf(terminalOf(page));
  await expect(screen).toContainText(/[0-9a-f]{32}/);
  return /[0-9a-f]{32}/.exec(await screen.innerText())[0];
}

const savedIn = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('schedlab:playground/'))
      .map(([, text]) => JSON.parse(text).actions[0]?.script),
  );

test('a link opens the same cluster in a fresh profile', async ({ page, browser }) => {
  await open(page, linkTo(BARE));
  await type(page, 'kubectl create deployment shared --image=nginx --replicas=3; sleep 20');
  const sum = await fingerprint(page);
  await unfold(page, 'Share');
  await press(page, 'Create a link');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(await violations(page)).toEqual([]);

  const stranger = await browser.newPage();
  await open(stranger, link);
  await expect(screenOf(terminalOf(stranger))).toContainText(sum);
  await expect(stranger.locator('[data-pod^="shared-"]')).toHaveCount(3);
  await stranger.close();
});

test('a link, whole or damaged, leaves saved work alone, and its text stays text', async ({ page }) => {
  const mine = 'kubectl run mine --image=nginx';
  await open(page, linkTo({ ...BARE, actions: [ran(mine)] }));
  const theirs = linkTo({ ...BARE, actions: [ran("echo '<img src=x onerror=alert(1)>'")] });
  await page.goto(theirs.slice(0, -10));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(theirs.replace(/\.eJ/, '.AA'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expect(page.locator('[data-pod="mine"]')).toBeVisible();

  await page.goto(theirs);
  await expect(screenOf(terminalOf(page))).toContainText('<img src=x');
  await expect.poll(() => savedIn(page)).toHaveLength(2);
  expect(await savedIn(page)).toContain(mine);
});

test('a link with an endless loop is given up, and the terminal works', async ({ page }) => {
  test.slow();
  await page.goto(linkTo({ ...BARE, actions: [ran('while true; do kubectl get nodes > /dev/null; done')] }));
  await expect(page.getByText('could not be set up in full')).toBeVisible({ timeout: 45_000 });
  await type(page, 'kubectl get nodes');
  await expect(screenOf(terminalOf(page))).toContainText('node02');
});

test('an imported cluster is shown before it is shared, and its link holds no secret', async ({ page, browser }) => {
  const container = { name: 'web', image: 'nginx', args: ['--key=SECRET'], env: [{ name: 'KEY', value: 'SECRET' }] };
  const metadata = { name: 'web', annotations: { note: 'SECRET' } };
  const objects = [{ apiVersion: 'v1', kind: 'Pod', metadata, spec: { containers: [container] } }];
  const actions = [
    ran('kubectl run later --image=nginx --env=KEY=SECRET'),
    { do: 'add', name: 'a', base64: btoa('SECRET') },
  ];
  await open(page, linkTo({ start: { objects, at: Date.UTC(2025, 0) }, actions, elapsed: 0 }));
  await unfold(page, 'Share');
  await press(page, 'See what a link would hold');
  await expect(page.getByText('Pod: 2')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveCount(0);
  expect(await violations(page)).toEqual([]);
  await press(page, 'Create the link with this');
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  const json = inflateSync(Buffer.from(link.split('.').at(-1), 'base64url')).toString();
  expect(json).not.toContain('SECRET');
  expect(JSON.parse(json).actions).toEqual([]);

  const stranger = await browser.newPage();
  await open(stranger, link);
  await expect(stranger.locator('[data-pod="web"], [data-pod="later"]')).toHaveCount(2);
  await stranger.close();
});

const WIDGETS = {
  'Taints against tolerations': {
    chapter: 'taints/',
    async play(widget) {
      await widget.getByRole('switch', { name: 'team=blue:NoExecute', exact: true }).click();
      await expect(widget.getByRole('status')).toContainText('evicted plain');
      await widget.getByRole('slider').fill('70');
      await expect(widget.locator('[data-node="node01"] [data-pod]')).toHaveCount(2);
      await widget.getByRole('slider').fill('45');
      await expect(widget).toContainText('evicted in 15 s');
    },
  },
  'A drain against a budget': {
    chapter: 'maintenance/',
    async play(widget) {
      for (const name of ['Drain node01', 'Wait 30 s', 'Add node03', 'Undo', 'Drain node01']) {
        await press(widget, name);
        await expect(widget).toHaveAttribute('aria-busy', 'false');
      }
    },
  },
};

for (const [name, { chapter, play }] of Object.entries(WIDGETS)) {
  test(`“${name}” opens in the playground as it stands`, async ({ page }) => {
    await page.goto(chapter);
    const widget = page.getByRole('region', { name });
    await widget.scrollIntoViewIfNeeded();
    await expect(page.locator('astro-island[ssr]').filter({ has: widget })).toHaveCount(0);
    await play(widget);
    await press(widget, 'Terminal');
    await expect(terminalOf(page)).toContainText('root@');
    const sum = await fingerprint(page);
    await press(widget, 'Open in playground');
    await page.waitForURL(/playground\//);
    await expect(screenOf(terminalOf(page))).toContainText(sum, { timeout: 60_000 });
  });
}

test('the export gives a kind configuration, manifests and the commands to run them', async ({ page }) => {
  const script = 'kubectl taint node node02 gpu:NoSchedule; kubectl create deployment web --image=nginx --replicas=2';
  await open(page, linkTo({ ...BARE, actions: [ran(script)] }));
  await unfold(page, 'Export');
  await press(page, 'Export the cluster as it is now');
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, `Download ${name}`)]);
    return readFileSync(await download.path(), 'utf8');
  };
  expect(await saved('kind.yaml')).toMatch(/kind: JoinConfiguration.*key: gpu/s);
  expect((await saved('manifests.yaml')).match(/^kind: .*/gm)).toEqual(['kind: Deployment']);
  await expect(page.locator('.command-box pre')).toHaveText(/^kind create cluster/);
  expect(await violations(page)).toEqual([]);
  await expect(page.getByText('node01 is schedlab-worker,')).toBeVisible();
});
