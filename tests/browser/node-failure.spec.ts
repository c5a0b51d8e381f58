import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

async function openTimeline(page) {
  const widget = await openWidget(page, 'node-failure', 'A node fails');
  return {
    widget,
    lane: (name) => widget.getByRole('listitem', { name, exact: true }).getByRole('paragraph'),
    button: (name) => widget.getByRole('button', { name }),
    plug: widget.getByRole('switch', { name: 'Unplug the node' }),
  };
}

async function pasteLab(page) {
  const lines = await page
    .getByRole('figure', { name: 'The node failure script' })
    .locator('.ec-line')
    .allTextContents();
  expect(lines).toHaveLength(13);
  const terminal = page.getByRole('region', { name: 'Terminal' });
  await expect(terminal).toContainText('A simulated cluster');
  await terminal.getByRole('button', { name: 'Pause the clock' }).click();
  await terminal.getByRole('button', { name: 'Reset' }).click();
  await expect(terminal.getByRole('timer')).toHaveText('0:00');
  await terminal.getByRole('textbox').evaluate(
    (input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    `${lines.join('\n')}\n`,
  );
  return terminal;
}

test('the timeline steps from the pulled cable to the replacement, and resets', async ({ page }) => {
  const { widget, lane, button, plug } = await openTimeline(page);
  await plug.click();
  await expect(lane('Heartbeat')).toContainText('silent');
  await button('Next event').click();
  await expect(widget.getByRole('timer')).toHaveText('0:50');
  await expect(lane('Node')).toContainText('NotReady');
  await expect(lane('Service endpoints')).toContainText('none ready');
  await button('5:51 12:07:01 Replacement ready').click();
  await expect(lane('Pod')).toContainText('Terminating');
  await expect(lane('Service endpoints')).toContainText('new pod');
  await expect(widget).toContainText('its container still runs');
  await expect(widget).toContainText('TaintToleration');
  await button('Reset').click();
  await expect(plug).not.toBeChecked();
  await expect(button('Pod evicted')).toHaveCount(0);
});

test('a node that returns in time keeps its pod, and undo takes it away again', async ({ page }) => {
  const { widget, button, plug } = await openTimeline(page);
  await plug.click();
  await expect(plug).toBeChecked();
  await widget.getByRole('slider').fill('180');
  await expect(widget).toContainText('evicted in 2:50');
  await plug.click();
  await expect(button('Pod evicted')).toHaveCount(0);
  await button('Taints removed').click();
  await expect(widget).toContainText('The node came back in time');
  await button('Undo').click();
  await expect(button('5:50 12:07:00 Pod evicted')).toBeVisible();
});

test('the toleration moves the eviction, even once the countdown has begun', async ({ page }) => {
  const { button, plug } = await openTimeline(page);
  await plug.click();
  await button('0:50 12:02:00 NoExecute taint').click();
  await button('60 s').click();
  await expect(button('1:50 12:03:00 Pod evicted')).toBeVisible();
  await button('For ever').click();
  await expect(button('Pod evicted')).toHaveCount(0);
});

test('the lab runs when it is pasted into its terminal', async ({ page }) => {
  await page.goto('node-failure/');
  await page.getByRole('button', { name: 'Open a terminal to paste it into' }).click();
  const terminal = await pasteLab(page);
  await expect(terminal).toContainText(/12:07:00\S+\s+1 taint_eviction.go:\d+\] "Deleting pod"/);
  await expect(terminal.getByRole('button', { name: /httpbin.*Terminating/ })).toBeVisible();
});

test('the timeline follows the lab when it is pasted into the widget’s terminal', async ({ page }) => {
  const { button } = await openTimeline(page);
  await button('Terminal').click();
  const terminal = await pasteLab(page);
  // This cluster is already ten seconds into the lab.
  await expect(terminal).toContainText(/12:07:10\S+\s+1 taint_eviction.go:\d+\] "Deleting pod"/);
  await expect(button('0:10 12:01:20 Heartbeats stop')).toBeVisible();
  await expect(button('6:00 12:07:10 Pod evicted')).toBeVisible();
});
