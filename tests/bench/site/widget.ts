// Works a chapter's first widget without knowing which it is, or its language.
import type { Locator, Page } from '@playwright/test';

declare global {
  interface Window {
    /** In milliseconds, from the latest click to the first frame after the worker's next state. */
    responseTime: Promise<number>;
    scheduler: { postTask(task: () => void, options: { priority: string }): void };
  }
}

/** Runs in the page, before its scripts. The worker answers an action by calling `onState` through Comlink. */
function timeResponses(): void {
  // The first task after a frame. A timer would also wait for the frames of the animation that this one starts.
  const next = (task: () => void): void => window.scheduler.postTask(task, { priority: 'user-blocking' });
  let onState: (() => void) | undefined;
  const onClick = ({ timeStamp }: Event): void => {
    window.responseTime = new Promise((resolve) => {
      onState = () => requestAnimationFrame(() => next(() => resolve(performance.now() - timeStamp)));
    });
  };
  addEventListener('click', onClick, true);
  const listen = MessagePort.prototype.start;
  MessagePort.prototype.start = function () {
    this.addEventListener('message', ({ data }) => {
      if (data?.path?.[0] !== 'onState') return;
      onState?.();
      onState = undefined;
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

const controlsOn = (page: Page): Locator =>
  page
    .locator('.kit-frame')
    .first()
    .locator('button:visible:not([aria-disabled], [aria-pressed="true"], .kit-tools *)');

/**
 * Of the controls that run the same kinds of command, the index of the first. The console previews them on hover. After
 * them, of the controls that preview nothing, the first in each group.
 */
export function distinctControls(page: Page): Promise<number[]> {
  return controlsOn(page).evaluateAll(async (buttons) => {
    const byCommands = new Map<string, number>();
    const byGroup = new Map<Element | null, number>();
    for (const [at, button] of buttons.entries()) {
      button.dispatchEvent(new PointerEvent('pointerenter'));
      await new Promise((resolve) => setTimeout(resolve));
      const lines = [...document.querySelectorAll('.kit-console[data-preview] kbd')];
      const commands = lines.map(({ textContent }) => textContent?.split(' ', 3).join(' ')).join();
      if (commands && !byCommands.has(commands)) byCommands.set(commands, at);
      const group = button.closest('.kit-segmented, .kit-picture, table, ol, ul') ?? button.parentElement;
      if (!commands && !byGroup.has(group)) byGroup.set(group, at);
      button.dispatchEvent(new PointerEvent('pointerleave'));
    }
    return [...byCommands.values(), ...byGroup.values()];
  });
}

export const controlAt = (page: Page, index = 0): Locator => controlsOn(page).nth(index);

/** How long a finger holds the button down, in milliseconds. */
const PRESS = 80;

/** Clicks a control, by default the widget's first that runs a command, and gives the time until the simulator's answer was drawn. */
export async function clickWidget(page: Page, control?: Locator): Promise<number> {
  await (control ?? controlAt(page, (await distinctControls(page))[0])).hover();
  // A locator's click would check its target in the page, on the slowed thread, and leave no time between down and up.
  await page.mouse.down();
  await page.waitForTimeout(PRESS);
  await page.mouse.up();
  return page.evaluate(() => window.responseTime);
}
