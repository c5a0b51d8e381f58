import { expect, test } from './fixtures.ts';

async function open(page, name) {
  await page.goto('daemonsets/');
  const quiz = page.locator(`#quiz-${name}`);
  return { quiz, status: quiz.getByRole('status'), check: () => quiz.getByRole('button', { name: /check$/i }).click() };
}
const shown = { useInnerText: true };

test('a wrong choice gets its own feedback and the trace, and the right one passes', async ({ page }) => {
  const { quiz, status, check } = await open(page, 'full-node');
  await check();
  await expect(status).toHaveText('Give an answer first.', shown);

  await quiz.getByRole('radio', { name: /bypasses the scheduler/ }).check();
  await check();
  await expect(status).toHaveText(/^Not quite\.\s+The scheduler binds these pods/, shown);
  await expect(quiz.getByRole('row', { name: /node01/ })).toContainText('Insufficient cpu');

  await quiz.getByRole('radio', { name: /another stays Pending/ }).check();
  await check();
  await expect(status).toHaveText(/^Right\./, shown);
});

test('feedback opens the scenario in the terminal', async ({ page }) => {
  const { quiz, status, check } = await open(page, 'cordon-and-taint');
  await quiz.getByRole('checkbox', { name: 'controlplane' }).check();
  await check();
  await expect(status).toHaveText(/^Not quite\./, shown);
  await quiz.getByRole('button', { name: 'Open in the terminal' }).click();
  await expect(page.getByRole('region', { name: 'Terminal' })).toContainText('daemonset.apps/agent created');
});

test("the reader's own YAML is applied on the engine", async ({ page }) => {
  const { quiz, status, check } = await open(page, 'reach-every-node');
  const editor = quiz.getByRole('textbox');
  const original = await editor.inputValue();
  await editor.fill(`${original}          tolerations: [{operator: Exists}]\n`);
  await check();
  await expect(quiz).toContainText('unknown field "spec.template.spec.containers[0].tolerations"');
  await expect(status).toHaveText(/^Not quite\./, shown);

  await editor.fill(`${original}      tolerations: [{operator: Exists}]\n`);
  await check();
  await expect(status).toHaveText(/^Right\./, shown);
});

test("a Run button replays the example's earlier commands first", async ({ page }) => {
  await page.goto('daemonsets/');
  await page.getByRole('button', { name: /^Run.*kubectl get daemonset agent$/ }).click();
  await expect(page.getByRole('region', { name: 'Terminal' })).toContainText(/agent\s+2\s+2\s+2/);
});
