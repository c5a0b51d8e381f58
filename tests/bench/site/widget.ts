// Works a chapter's first widget without knowing which it is, or its language.
import type { Locator, Page } from '@playwright/test';

declare global {
  interface Window {
    /** In milliseconds, from each click to the first frame after the worker's next state. */
    responseTimes: number[];
  }
}

/** Runs in the page, before its scripts. The worker answers an action by calling `onState` through Comlink. */
function timeResponses(): void {
  window.responseTimes = [];
  let start: number | undefined;
  addEventListener('click', ({ timeStamp }) => (start = timeStamp), true);
  const listen = MessagePort.prototype.start;
  MessagePort.prototype.start = function () {
    this.addEventListener('message', ({ data }) => {
      const since = start;
      if (since === undefined || data?.path?.[0] !== 'onState') return;
      start = undefined;
      requestAnimationFrame(() => setTimeout(() => window.responseTimes.push(performance.now() - since)));
    });
    listen.call(this);
  };
}

/** Opens a page, and waits until its widgets are live and what it puts off until idle has begun. */
export async function openPage(page: Page, path: string): Promise<void> {
  await page.addInitScript(timeResponses);
  await page.goto(path);
  await page.waitForFunction(() => !document.querySelector('astro-island[ssr][client="load"]'));
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
}

/** The first control that runs a command, which the console previews on hover. Failing that, the first of any kind. */
async function controlOf(page: Page): Promise<Locator> {
  const frame = page.locator('.kit-frame').first();
  const controls = frame.locator('button:visible:not([aria-disabled], [aria-pressed="true"], .kit-tools *)');
  const index = await controls.evaluateAll(async (buttons) => {
    for (const [at, button] of buttons.entries()) {
      button.dispatchEvent(new PointerEvent('pointerenter'));
      await new Promise((resolve) => setTimeout(resolve));
      if (document.querySelector('.kit-console[data-preview]')) return at;
    }
    return 0;
  });
  return controls.nth(index);
}

/** Clicks the widget's control, and gives the time until the simulator's answer was drawn. */
export async function clickWidget(page: Page, control?: Locator): Promise<number> {
  const count = await page.evaluate(() => window.responseTimes.length);
  await (control ?? (await controlOf(page))).click();
  const time = await page.waitForFunction((index) => window.responseTimes[index], count, { polling: 100 });
  return (await time.jsonValue()) as number;
}
