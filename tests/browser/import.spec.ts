import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { recordingOf } from '../conformance/dumps/recordings.ts';
import { expect, test } from './fixtures.ts';
import { screenOf } from './terminal.ts';

const dump = (name) => readFileSync(recordingOf(name), 'utf8');
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

// Without transitions, so that axe measures no colour half-way.
test.use({ reducedMotion: 'reduce' });

async function openPanel(page) {
  await expect(screenOf(page)).toContainText('root@');
  await page.getByRole('heading', { name: 'Import', exact: true }).click();
  const panel = page.locator('.import');
  await expect(panel).toContainText('Nothing leaves your browser');
  return panel;
}

async function paste(panel, text) {
  await panel.getByLabel("kubectl's output").fill(text);
  await panel.getByRole('button', { name: 'Import', exact: true }).click();
}

async function type(page, command) {
  await expect(page.locator('.playground-bench[inert]')).toHaveCount(0);
  await page.locator('.xterm').getByRole('textbox').focus();
  await page.keyboard.type(`${command}\n`);
}

test('a pasted dump opens as it was, sends nothing, and outlasts a reload', async ({ page, baseURL }) => {
  await page.goto('playground/');
  const panel = await openPanel(page);
  const sent = [];
  page.context().on('request', (request) => {
    const isOwnFile = request.method() === 'GET' && new URL(request.url()).origin === new URL(baseURL).origin;
    if (!isOwnFile) sent.push(request.url());
  });
  await paste(panel, `$ kubectl get nodes,pods -A -o yaml\n${dump('beyond')}`);
  await expect(panel).toContainText('Imported Node ×3');
  await expect(panel.getByRole('region', { name: 'Pending pods' })).toContainText('The simulator would place it');
  await expect(panel.getByRole('region', { name: 'What is not simulated' })).toContainText('default/claimant');
  await type(page, 'kubectl get pods -l app=crasher');
  await expect(screenOf(page)).toContainText('CrashLoopBackOff');
  expect(await violations(page)).toEqual([]);
  await panel.getByRole('button', { name: 'Why? default/claimant' }).click();
  const selection = page.getByRole('region', { name: 'Selection' });
  await expect(selection).toContainText('persistentvolumeclaim "data" not found');
  await expect(selection).not.toContainText(/has not tried it|No change that was tried/);
  expect(sent).toEqual([]);

  await page.reload();
  await expect(screenOf(page)).toContainText('CrashLoopBackOff');
  await (await openPanel(page)).getByRole('button', { name: 'Show the report' }).click();
  await expect(panel).toContainText('volcano');
});

test("a fix for a real cluster's pod starts the clock, so that the pod runs", async ({ page }) => {
  await page.goto('playground/');
  const panel = await openPanel(page);
  await panel.getByLabel('Or choose a file').setInputFiles(fileURLToPath(recordingOf('shop')));
  await panel.getByRole('button', { name: 'Why? default/gpu' }).click();
  await page.getByRole('button', { name: 'Try: Label node01' }).click();
  await expect(page.locator('[data-node="node01"] [data-pod="gpu"]')).toContainText('Running');
});

test('a file may be chosen or dropped, and a cut one changes nothing', async ({ page }) => {
  await page.goto('playground/');
  const panel = await openPanel(page);
  const buffer = Buffer.from(`\ufeff${dump('outage').replaceAll('\n', '\r\n')}`, 'utf16le');
  await panel.getByLabel('Or choose a file').setInputFiles({ name: 'dump.json', mimeType: 'text/plain', buffer });
  await expect(panel).toContainText('These nodes are not Ready');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dump.yaml'));
      return transfer;
    },
    dump('shop').slice(0, 20_000),
  );
  await panel.dispatchEvent('drop', { dataTransfer });
  await expect(panel.getByRole('alert')).toContainText('cut off');
  await expect(panel.getByRole('alert')).toBeInViewport();
  expect(await violations(page)).toEqual([]);
  await type(page, 'kubectl get pod stuck');
  await expect(screenOf(page)).toContainText('Terminating');
});

test('a fragment and a manifest get an offer to apply them', async ({ page }) => {
  await page.goto('playground/');
  const panel = await openPanel(page);
  await paste(panel, 'tolerations:\n- key: spot\n  operator: Exists\n');
  await panel.getByRole('button', { name: 'Apply it in this Pod' }).click();
  await expect(screenOf(page)).toContainText('pod/pasted created');
  await paste(panel, 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: mine\n');
  await panel.getByRole('button', { name: 'Apply it to this cluster' }).click();
  await expect(screenOf(page)).toContainText('namespace/mine created');
});
