import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openLeak(page: Page) {
  const widget = await openWidget(page, 'pressure', 'A pod that wants too much');
  const status = widget.getByRole('status');
  const press = (name: string) => widget.getByRole('button', { name, exact: true }).click();
  return {
    widget,
    status,
    press,
    pod: (name: string) => widget.locator(`[data-pod="${name}"]`),
    node: widget.locator('[data-node="node01"]'),
    next: async (explanation: string) => {
      await press('Next event');
      await expect(status).toContainText(explanation);
    },
    flip: async (name: string, checked: boolean) => {
      const toggle = widget.getByRole('switch', { name });
      await toggle.press('Space');
      await expect(toggle).toBeChecked({ checked });
    },
  };
}

test('a leak with a limit ends in OOMKilled, restarts and CrashLoopBackOff', async ({ page }) => {
  const { pod, node, next } = await openLeak(page);
  await next('the kernel killed its container');
  await expect(pod('api')).toContainText('OOMKilled');
  await next('restarted the container of api');
  await expect(pod('api')).toContainText('1 restart');
  await next('the kernel killed its container');
  await next('The kubelet waits');
  await expect(pod('api')).toContainText('CrashLoopBackOff');
  await expect(node).toContainText('No pressure');
  await expect(pod('logs')).toContainText('uses 120Mi');
});

test('a leak with no limit is evicted before a BestEffort pod, and the taint outlasts it', async ({ page }) => {
  const { widget, pod, node, next, flip } = await openLeak(page);
  await flip('Limit', false);
  await widget.getByRole('radio', { name: 'Pick logs' }).check();
  await next('You picked logs. The node ran short of memory, and the kubelet evicted api.');
  await expect(widget.getByRole('rowheader')).toHaveText(['1. api', '2. cache', '3. logs', '4. db']);
  await expect(pod('api')).toContainText('Evicted');
  await expect(node).toContainText('MemoryPressure');
  await expect(node).toContainText('node.kubernetes.io/memory-pressure:NoSchedule');
  await next('the condition and the taint are gone');
  await expect(node).toContainText('No pressure');
});

test('a leak of high priority has its neighbours evicted first, but not the one within its request', async ({
  page,
}) => {
  const { pod, next, flip } = await openLeak(page);
  await flip('Limit', false);
  await flip('High priority', true);
  await next('evicted cache. It was 200Mi over its request, and logs, of the same priority, only 120Mi.');
  await next('evicted logs. Like api it was over its request, and its priority is lower.');
  await next('evicted api. It was the only pod over its request.');
  await expect(pod('db')).toContainText('uses 450Mi');

  await flip('Limit', true);
  await expect(pod('cache')).toContainText('uses 300Mi');
});

test('too much CPU is throttled, and kills nothing', async ({ page }) => {
  const { widget, status, pod, press, flip } = await openLeak(page);
  await press('Wants 3 CPUs');
  await expect(status).toContainText('throttled at its limit of 500m');
  await press('Next event');
  await expect(widget.getByRole('timer')).toHaveText('9:00');
  await expect(pod('api')).toContainText('Throttled');
  await expect(pod('api')).not.toContainText('restart');

  await flip('Limit', false);
  await expect(status).toContainText('all that is spare');
  await expect(pod('db')).toContainText('uses 200m');
});
