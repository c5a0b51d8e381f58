import { expect, test } from './fixtures.ts';
import { openTerminal, screenOf } from './terminal.ts';

const RUN = `kubectl run mine --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'; why mine\n`;
const deploy = (body) => `echo 'function pick(pod, nodes) { ${body} }' | deploy-scheduler -\n`;

test('the sandbox loads only for a scheduler, and stops endless recursion', async ({ page }) => {
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  const screen = screenOf(await openTerminal(page));
  await page.keyboard.type('kubectl cordon node01\n');
  await expect(screen).toContainText('node/node01 cordoned');
  expect(fetched.filter((url) => /sandbox|quickjs|emscripten/.test(url))).toEqual([]);
  await page.keyboard.type(deploy('pick(pod, nodes);'));
  await expect(screen).toContainText('configmap/my-scheduler created');
  expect(fetched.filter((url) => /emscripten/.test(url))).not.toEqual([]);
  await page.keyboard.type(RUN.replace('why mine', 'why mine | head -5'));
  await expect(screen).toContainText('line 1: the code ran out of stack');
});

test('the page recovers from code that the sandbox cannot interrupt', async ({ page }) => {
  const screen = screenOf(await openTerminal(page));
  await page.keyboard.type(deploy('const text = "x".repeat(2e6); for (;;) text.toUpperCase();'));
  await expect(screen).toContainText('configmap/my-scheduler created');
  await page.keyboard.type(RUN);
  await expect(screen).toContainText('ran too long and was stopped');
  await page.keyboard.type(deploy('return nodes[1];'));
  await expect(screen).toContainText('configmap/my-scheduler configured');
  await page.keyboard.type(RUN);
  await expect(screen).toContainText('Bound to node02 by my-scheduler');
});
