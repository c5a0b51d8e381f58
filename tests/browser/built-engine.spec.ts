// The build cuts the engine up and minifies it, and no other test sees much of what comes out.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadTranscript, transcriptNames } from '../conformance/transcripts/cases.ts';
import { mask } from '../conformance/transcripts/mask.ts';
import { expect, test } from './fixtures.ts';

async function runInWorker({ url, script }) {
  const { proxy, transfer, wrap } = window.Comlink;
  window.engine ??= wrap(new Worker(url, { type: 'module' }));
  const listener = proxy({ onPatch() {}, onError() {}, onAction() {}, onFiles() {} });
  const { port1 } = new MessageChannel();
  const source = { preset: 'bare', seed: 1, isLight: true };
  // Kept on the window: Comlink closes the port of a proxy that is garbage collected, even during a call.
  window.session = await window.engine.open(source, listener, transfer(port1, [port1]));
  let output = '';
  const show = proxy(({ text }) => {
    output += text;
  });
  window.shell = await window.session.openShell();
  await window.shell.run(script, show, { isInstant: true });
  return output;
}

test('the built worker prints what real Kubernetes printed, in every transcript', async ({ page }) => {
  test.setTimeout(120_000);
  await page.addInitScript({ path: createRequire(import.meta.url).resolve('comlink/dist/umd/comlink.js') });
  await page.goto('./');
  await expect(page.locator('astro-island[ssr][client="load"]')).toHaveCount(0);
  const [worker] = await Promise.all([page.waitForEvent('worker'), page.locator('.kit-frame').hover()]);
  for (const { name, script, recordingPath } of transcriptNames().map(loadTranscript)) {
    const output = await page.evaluate(runInWorker, { url: worker.url(), script });
    expect.soft(mask(output), name).toBe(mask(readFileSync(recordingPath, 'utf8')));
  }
});
