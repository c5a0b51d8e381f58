import type { Locator, Page } from '@playwright/test';
import type { Slowing } from './slow-cpu.ts';
import { clickWidget, openPage } from './widget.ts';

/** Each is typed for the first time. The terminal's warm-up runs the like of the first seven, and not of the rest. */
const COMMANDS = [
  'kubectl get pods -o wide',
  'kubectl run probe --image=nginx',
  'kubectl describe node node01',
  'kubectl cordon node01',
  'kubectl get pods -A | grep Running | wc -l',
  'kubectl explain pod.spec.tolerations',
  'why probe',
  'kubectl create deployment probe --image=nginx --replicas=3',
  'kubectl get deployment probe -o jsonpath={.spec.replicas}',
  'kubectl taint node node02 gpu=a100:NoSchedule',
  'kubectl describe pod probe',
  // Or it would wait on the clock for the pod to stop, as the real one does.
  'kubectl delete pod probe --wait=false',
];

/** In milliseconds: a quick typist's, and the time in which a reader watches what a click did. */
const KEY_INTERVAL = 80;
const PAUSE = 1500;

export interface Timing {
  readonly first: number;
  readonly later: readonly number[];
}

/** The first click on the page's widget, then a reset and the same click again. */
export async function timeWidget(page: Page, path: string, slowed: Slowing): Promise<Timing> {
  await openPage(page, path);
  const reset = page.locator('.kit-frame').first().getByRole('button', { name: 'Reset', exact: true });
  const later = (control?: Locator): Promise<number> =>
    page.waitForTimeout(PAUSE).then(() => clickWidget(page, control));
  return slowed(page, async () => ({ first: await clickWidget(page), later: [await later(reset), await later()] }));
}

/** The time from the click or Enter that `act` makes until the terminal has drawn an empty prompt as its last line. */
async function untilPrompt(page: Page, event: 'click' | 'keydown', act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle((type) => {
    const time = new Promise<number>((resolve) => {
      const begin = ({ timeStamp }: Event): void => {
        const observer = new MutationObserver(() => {
          if (!/root@\S+[#$]\s*$/.test(document.querySelector('.xterm-rows')?.textContent ?? '')) return;
          observer.disconnect();
          resolve(performance.now() - timeStamp);
        });
        observer.observe(document.body, { childList: true, subtree: true });
      };
      addEventListener(type, begin, { capture: true, once: true });
    });
    return { time };
  }, event);
  await act();
  // No locator waits here: its polling would run on the slowed thread.
  return watch.evaluate(({ time }) => time);
}

/** Opening the terminal on a page where nothing has loaded yet, then a few commands. */
export async function timeTerminal(page: Page, path: string, slowed: Slowing): Promise<Timing> {
  await openPage(page, path);
  const button = page.locator('.kit-frame').first().getByRole('button', { name: 'Terminal' });
  return slowed(page, async () => {
    const first = await untilPrompt(page, 'click', () => button.click());
    const later: number[] = [];
    for (const command of COMMANDS) {
      await page.keyboard.type(command, { delay: KEY_INTERVAL });
      await page.locator('.xterm-rows', { hasText: command }).waitFor();
      later.push(await untilPrompt(page, 'keydown', () => page.keyboard.press('Enter')));
    }
    return { first, later };
  });
}
