import AxeBuilder from '@axe-core/playwright';
import { CHAPTERS } from '#site/chapters.ts';
import { expect, test } from './fixtures.ts';
import { screenOf } from './terminal.ts';

const CONTROLS =
  ':is(button, a[href], select, summary, input:not([type="radio"])):not(:disabled, [tabindex="-1"]):visible';
const ACTIONS = 'button:not([aria-disabled], [aria-pressed="true"], .kit-tools *):visible';
const MOST_PRESSES = 10;

test.use({ reducedMotion: 'reduce', viewport: { width: 360, height: 740 }, serviceWorkers: 'block' });

const hasFocusWithin = (locator) => locator.evaluate((element) => element.contains(document.activeElement));

async function tabTo(page, target) {
  for (let presses = 0; presses < 80 && !(await hasFocusWithin(target)); presses++) await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

/** The controls that Tab passes over on its way through a widget. */
async function unreached(page, widget) {
  await widget.evaluate((frame) => frame.addEventListener('focusin', ({ target }) => (target.wasReached = true)));
  await widget.locator(CONTROLS).first().focus();
  for (let presses = 0; presses < 200 && (await hasFocusWithin(widget)); presses++) await page.keyboard.press('Tab');
  expect(await hasFocusWithin(widget), 'Tab leaves the widget').toBe(false);
  return widget
    .locator(CONTROLS)
    .evaluateAll((all) => all.filter((each) => !each.wasReached).map((each) => each.outerHTML));
}

for (const chapter of CHAPTERS) {
  test(`${chapter}: its widgets work by keyboard on a narrow screen, speak, and keep still`, async ({ page }) => {
    test.slow();
    await page.goto(`${chapter}/`);
    await page.evaluate(() => {
      window.moved = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        moved.push(this.className);
        return animate.apply(this, given);
      };
      addEventListener('animationstart', ({ animationName }) => moved.push(animationName));
      addEventListener(
        'transitionrun',
        ({ propertyName: name }) => /color|opacity|shadow/.test(name) || moved.push(name),
      );
    });
    const widgets = await page.locator('.kit-frame').all();
    expect(widgets).not.toEqual([]);
    for (const widget of widgets) {
      await widget.scrollIntoViewIfNeeded();
      await expect.poll(() => widget.evaluate((frame) => frame.closest('astro-island[ssr]') === null)).toBe(true);
      expect.soft(await unreached(page, widget)).toEqual([]);

      const spoken = () => widget.locator('[role="status"], [aria-live]').allTextContents();
      const heard = new Set([String(await spoken())]);
      const actions = widget.locator(ACTIONS);
      for (let press = 0; press < MOST_PRESSES; press++) {
        const action = actions.nth(press % (await actions.count()));
        const name = await action.textContent();
        await action.press('Enter');
        await page.waitForTimeout(150);
        await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
        expect.soft(await hasFocusWithin(widget), `the focus stays after "${name}"`).toBe(true);
        heard.add(String(await spoken()));
      }
      await expect.poll(async () => heard.add(String(await spoken())).size).toBeGreaterThan(1);
    }
    expect.soft(await page.evaluate(() => moved)).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    const { violations } = await new AxeBuilder({ page }).include('.kit-frame').analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  });
}

test('a quiz is answered by keyboard', async ({ page }) => {
  await page.goto('daemonsets/#quiz-full-node');
  const quiz = page.locator('#quiz-full-node');
  const right = quiz.getByRole('radio', { name: /another stays Pending/ });
  await tabTo(page, quiz.getByRole('radio').first());
  for (const _ of await quiz.getByRole('radio').all())
    if (!(await right.isChecked())) await page.keyboard.press('ArrowDown');
  await tabTo(page, quiz.getByRole('button', { name: 'Check' }));
  await page.keyboard.press('Enter');
  await expect(quiz.getByRole('status')).toHaveText(/^Right\./, { useInnerText: true });
  expect((await new AxeBuilder({ page }).include('#quiz-full-node').analyze()).violations).toEqual([]);
});

test('a lab is opened, solved and left by keyboard', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('taints/#lab-reserve-the-gpu');
  const start = page.locator('#open-reserve-the-gpu');
  await tabTo(page, start);
  await page.keyboard.press('Enter');
  const lab = page.getByRole('dialog');
  await expect(screenOf(lab)).toContainText('root@controlplane');
  await tabTo(page, lab.getByRole('textbox', { name: 'Command line' }));
  await page.keyboard.type(`kubectl taint node node01 gpu=a100:NoSchedule
echo '  tolerations: [{key: gpu, operator: Exists}]' >> trainer.yaml
echo '  nodeSelector: {hardware: gpu}' >> trainer.yaml
kubectl apply -f trainer.yaml
`);
  await expect(lab.locator('[role="status"], [aria-live]').filter({ hasText: 'Solved' })).not.toHaveCount(0);
  await page.keyboard.press('Escape');
  await tabTo(page, lab.getByRole('button', { name: 'Back to the chapter' }).first());
  await page.keyboard.press('Enter');
  await expect(start).toBeFocused();
});
