import AxeBuilder from '@axe-core/playwright';
import { generateDrill } from '../../engine/drills/generate.ts';
import { parseDrillId } from '../../engine/drills/id.ts';
import { expect, test } from './fixtures.ts';
import { screenOf } from './terminal.ts';

const SLOW = { timeout: 45_000 };
test.describe.configure({ timeout: 180_000 });

const expectAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** The drill on the page, as Node generates it from the id. */
async function shownDrill(page) {
  await expect(page.locator('[data-drill]')).toBeVisible(SLOW);
  return generateDrill(parseDrillId(await page.locator('[data-drill]').getAttribute('data-drill')));
}

/** Reaches a control as a keyboard must, so it fails if Tab skips the control or is trapped before it. */
async function pressByTab(page, control, key = 'Enter', tab = 'Tab') {
  await expect(control).toBeVisible(SLOW);
  for (let left = 100; left > 0 && !(await control.evaluate((it) => it === document.activeElement)); left--)
    await page.keyboard.press(tab);
  await expect(control).toBeFocused();
  await page.keyboard.press(key);
}

async function answer(page, ids) {
  for (const box of await page.locator('.drill input').all())
    if (ids.includes(await box.getAttribute('value'))) await pressByTab(page, box, 'Space');
  await pressByTab(page, button(page, 'Check'));
}

async function solve(page, drill) {
  const workspace = page.getByRole('dialog');
  await expect(screenOf(workspace)).toContainText('root@', SLOW);
  await workspace.getByRole('textbox', { name: 'Command line' }).focus();
  // The last line waits for the others, and its output is not in what was typed.
  const lines = [...drill.solution.flatMap(({ run }) => [run.trim(), 'sleep 3']), 'echo $((40 + 2))done'];
  await page.keyboard.type(`${lines.join('\n')}\n`);
  await expect(screenOf(workspace)).toContainText('42done', SLOW);
}

test('a chosen prediction is answered by keyboard, and its link gives the same drill', async ({ page, context }) => {
  await page.goto('practice/');
  await page.getByLabel('Topic').selectOption('taints');
  await button(page, '2').click();
  await button(page, 'Predict').click();
  await button(page, 'Start a drill').click();
  const drill = await shownDrill(page);
  expect(drill).toMatchObject({ topic: 'taints', level: 2, kind: 'predict' });
  const question = await page.locator('.drill form').innerText();
  await answer(page, drill.answer);
  await expect(page.locator('.drill-feedback')).toContainText('Right.');
  await expect(page.getByRole('link', { name: /^Reread “Taints/ })).toHaveAttribute('href', /taints\/$/);
  await expectAccessible(page);

  const other = await context.newPage();
  await other.goto(await page.getByRole('link', { name: 'Link to this drill' }).evaluate((link) => link.href));
  await expect(other.locator('.drill form')).toHaveText(question, { ...SLOW, useInnerText: true });

  await button(page, 'Next drill').click();
  await expect(page.locator('.drill h3')).toBeFocused(SLOW);
  expect((await shownDrill(page)).id).not.toBe(drill.id);
});

test('a fault that is not found makes "for me" lean to its topic, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('practice/#drill=v1.affinity.2.find.1');
  const drill = await shownDrill(page);
  await button(page, 'Look around in the terminal').click();
  await expect(screenOf(page.getByRole('dialog'))).toContainText('root@', SLOW);
  await expect(page.locator('.workspace .kit-node')).toHaveCount(5, SLOW);
  await page.getByRole('textbox', { name: 'Command line' }).focus();
  await page.keyboard.type('kubectl get nodes\n');
  await expect(screenOf(page.getByRole('dialog'))).toContainText('node04');
  await button(page, 'Back to the drill').click();
  await answer(page, [drill.options.find(({ id }) => !drill.answer.includes(id)).id]);
  await expect(page.locator('.drill-feedback')).toContainText('Not quite.');
  await expect(page.locator('.drill [data-mark="right"]')).toHaveCount(drill.answer.length);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('.practice-choice')).toContainText(/what you got wrong: .*affinity/i);
});

test('a fix drill is solved in the lab workspace', async ({ page }) => {
  await page.goto('practice/#drill=v1.taints.1.fix.1');
  const drill = await shownDrill(page);
  await button(page, 'Open the terminal').click();
  await solve(page, drill);
  await button(page, 'Back to the drill').click(SLOW);
  await expect(page.locator('.drill-feedback')).toContainText('Solved.');
  await expect(page.locator('.practice-choice')).not.toContainText('what you got wrong');
});

for (const [id, colorScheme] of [
  ['v1.affinity.1.predict.903', 'light'],
  ['v1.resources.2.predict.904', 'dark'],
  ['v1.node-failure.3.find.908', 'dark'],
]) {
  test(`${id} is accessible in ${colorScheme}, before and after its answer`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`practice/#drill=${id}`);
    const drill = await shownDrill(page);
    await expect(page.locator('.drill-picture')).not.toContainText(/kubelet/i);
    await expect(page.locator('.drill-picture').getByRole('button')).toHaveCount(0);
    await expectAccessible(page);
    await answer(page, drill.answer);
    await expect(page.locator('.drill-feedback')).toContainText('Right.');
    await expectAccessible(page);
  });
}

test('a fix drill and its hints are accessible, by keyboard alone', async ({ page }) => {
  await page.goto('practice/#drill=v1.labels.2.fix.901');
  await shownDrill(page);
  await expectAccessible(page);
  await pressByTab(page, button(page, 'Open the terminal'));
  await expect(screenOf(page.getByRole('dialog'))).toContainText('root@', SLOW);
  for (const hint of [1, 2, 3]) await pressByTab(page, button(page, `Show hint ${hint} of 5`), 'Enter', 'Shift+Tab');
  await expect(page.locator('.lab-hints > li')).toHaveText([
    /Faults to find: 2/,
    /kubectl get nodes -L pool/,
    /lack the label/,
  ]);
  await expectAccessible(page);
  await pressByTab(page, page.locator('.workspace > header > button'), 'Enter', 'Shift+Tab');
  await expect(page.locator('.drill [data-primary]')).toBeFocused();
});

test('a drill’s picture is in the page’s language', async ({ page }) => {
  await page.goto('ko/practice/#drill=v1.labels.2.fix.901');
  await expect(page.locator('.drill .kit-meters').first()).toHaveAttribute('title', /[가-힣]/, SLOW);
});

test('a bad link says so, and the page goes on', async ({ page }) => {
  await page.goto('practice/#drill=v1.taints.9.fix');
  await expect(page.getByRole('alert')).toContainText('This link does not name a drill.');
  await button(page, 'Start a drill').click();
  await expect(page.locator('[data-drill]')).toBeVisible(SLOW);
});

async function startExam(page) {
  await page.clock.install();
  await page.goto('practice/');
  // The exam's seed, so that each run of the test sits the same one.
  await page.evaluate(() => {
    crypto.getRandomValues = (array) => {
      delete crypto.getRandomValues;
      return array.fill(1);
    };
  });
  await pressByTab(page, button(page, 'Start the exam'));
  const { tasks } = await page.evaluate(() => JSON.parse(localStorage['schedlab:exam/1']));
  return tasks.map(({ drill }) => parseDrillId(drill));
}

test('an exam survives a reload, runs out of time, and shows the score and the solutions', async ({ page }) => {
  const tasks = await startExam(page);
  const exam = page.getByRole('dialog', { name: 'Mock exam' });
  await solve(page, await generateDrill(tasks[0]));
  await pressByTab(page, button(exam, 'Next task'), 'Enter', 'Shift+Tab');
  await expect(exam).toContainText('Task 2 of 4');
  await expect(screenOf(exam)).toContainText('root@', SLOW);
  await page.keyboard.type('why web\n');
  await expect(screenOf(exam)).toContainText('bash: why: command not found');
  await expect(exam.getByText(/Checklist|Show hint|Watch the solution/)).toHaveCount(0);
  await expect(exam.locator('.kit-node')).toHaveCount(5);
  await expect(exam.locator('.workspace-picture :is(button, summary, .kit-verdict)')).toHaveCount(0);
  await expectAccessible(page);

  await page.clock.fastForward('10:00');
  await page.reload();
  await expect(exam).toContainText('Task 2 of 4', SLOW);
  await expect(exam.getByRole('timer')).toHaveText(/^[789]:\d\d$/);
  await expect(screenOf(exam)).toContainText('bash: why: command not found', SLOW);

  await exam.getByRole('textbox', { name: 'Command line' }).focus();
  await page.keyboard.type('vi notes.txt\n');
  await expect(page.locator('dialog.editor')).toBeVisible(SLOW);
  await page.clock.fastForward('10:00');
  await expect(page.getByRole('heading', { name: '1 of 4 tasks solved' })).toBeFocused(SLOW);
  await expect(page.getByRole('status').filter({ hasText: 'You scored 25%' })).toHaveCount(1);
  await expect(page.locator('.exam-topics summary')).toHaveText([/100%/, /\D0%/, /\D0%/, /\D0%/]);
  await expect(page.locator('.exam-result').getByRole('link')).toHaveCount(3);
  await pressByTab(page, page.locator('.exam-topics summary').nth(1));
  await expect(page.locator('.exam-review .lab-failure').first()).toBeVisible(SLOW);
  await expectAccessible(page);
  await pressByTab(page, button(page, 'Watch the solution'));
  await expect(page.locator('.lab-score')).toHaveText('Solved', { timeout: 90_000 });
});

test('an exam from another version of the generator is not marked against other tasks', async ({ page }) => {
  await startExam(page);
  await page.goto('glossary/');
  await page.evaluate(() => {
    localStorage['schedlab:exam/1'] = localStorage['schedlab:exam/1'].replaceAll('"v1.', '"v0.');
  });
  await page.clock.fastForward('30:00');
  await page.goto('practice/');
  await expect(page.getByRole('alert')).toContainText('another version of the course', SLOW);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Discard this exam').click();
  await expect(button(page, 'Start the exam')).toBeVisible();
});

test('an exam ends while its page is closed, or by choice, and past results are kept', async ({ page }) => {
  await startExam(page);
  await page.goto('glossary/');
  await page.clock.fastForward('30:00');
  await page.goto('practice/');
  await expect(page.getByRole('heading', { name: '0 of 4 tasks solved' })).toBeVisible(SLOW);
  await expect(page.locator('.exam-result')).toContainText('· 20 min');

  await button(page, 'Start the exam').click();
  page.once('dialog', (dialog) => dialog.accept());
  await button(page.getByRole('dialog'), 'End the exam').click(SLOW);
  await expect(page.locator('.exam-past > li')).toHaveCount(2, SLOW);
  await expect(page.locator('.exam-result')).toContainText('· 1 min');
  await page.reload();
  await expect(page.locator('.exam-past > li')).toHaveCount(2);
});
