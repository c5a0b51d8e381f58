// Two ways to slow a page four times. Chrome's own leaves the worker, where the engine runs, at full speed.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Page } from '@playwright/test';

const SLOWDOWN = 4;

export type Slowing = <T>(page: Page, work: () => Promise<T>) => Promise<T>;

/** What the developer tools call "4x slowdown". It lasts as long as the page. */
export async function throttled<T>(page: Page, work: () => Promise<T>): Promise<T> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return work();
}

/** On a thread of its own, to keep time. Each pause is in proportion to the time that the processes really ran. */
const PAUSER = `
const { workerData: { ids, ended } } = require('node:worker_threads');
const send = (signal) => {
  for (const id of ids) {
    try { process.kill(id, signal); } catch (error) { if (error.code !== 'ESRCH') throw error; }
  }
};
const first = performance.now();
for (let ran = 0; !Atomics.load(ended, 0); ) {
  const start = performance.now();
  Atomics.wait(ended, 0, 0, 2);
  ran += performance.now() - start;
  send('SIGSTOP');
  Atomics.wait(ended, 0, 0, first + ran * ${SLOWDOWN} - performance.now());
  send('SIGCONT');
}`;

/**
 * Stops the browser's renderers, workers and all, for three quarters of the time while `work` runs. Navigating may start a
 * new one, so do that first. It needs signals, which Windows lacks.
 */
export async function paused<T>(page: Page, work: () => Promise<T>): Promise<T> {
  const devTools = await page.context().browser()?.newBrowserCDPSession();
  if (!devTools) throw new Error('the page has no browser');
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const ended = new Int32Array(new SharedArrayBuffer(4));
  const exited = once(new Worker(PAUSER, { eval: true, workerData: { ids, ended } }), 'exit');
  try {
    return await work();
  } finally {
    Atomics.store(ended, 0, 1);
    await exited;
  }
}

const BUSY_LOOP = `const start = performance.now();
let sum = 0;
for (let i = 0; i < 2e8; i++) sum = (sum + i) | 0;
postMessage([performance.now() - start, sum]);`;

/** How many times as long a loop in a worker really takes. Wants a blank page. */
export async function measureSlowdown(page: Page): Promise<number> {
  const time = (): Promise<number> =>
    page.evaluate((code) => {
      const worker = new window.Worker(URL.createObjectURL(new Blob([code])));
      return new Promise<number>((resolve) => worker.addEventListener('message', ({ data }) => resolve(data[0])));
    }, BUSY_LOOP);
  const normal = Math.min(await time(), await time());
  return (await paused(page, time)) / normal;
}
