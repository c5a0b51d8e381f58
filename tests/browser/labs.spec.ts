import AxeBuilder from '@axe-core/playwright';
import { idsIn } from '../../engine/cli/lessons/files.ts';
import { expect, test } from './fixtures.ts';
import { screenOf } from './terminal.ts';

const TAINT = 'kubectl taint node node01 gpu=a100:NoSchedule\n';
const TOLERATION = `echo '  tolerations: [{key: gpu, operator: Exists}]' >> trainer.yaml\n`;
const SELECTOR = `echo '  nodeSelector: {hardware: gpu}' >> trainer.yaml\n`;

function partsOf(page) {
  const lab = page.getByRole('dialog', { name: 'Reserve the GPU node' });
  return {
    lab,
    screen: screenOf(lab),
    score: lab.locator('.lab-score'),
    player: lab.getByRole('region', { name: 'Solution' }),
    check: (id) => lab.locator(`[data-check="${id}"]`),
    node: (name) => lab.locator(`[data-node="${name}"]`),
    button: (name) => lab.getByRole('button', { name, exact: true }),
  };
}

async function openLab(page) {
  await page.goto('taints/');
  await page
    .locator('#lab-reserve-the-gpu')
    .getByRole('link', { name: /(Start|Continue) the lab/ })
    .click();
  const parts = partsOf(page);
  await expect(parts.screen).toContainText('root@controlplane', { timeout: 30_000 });
  return parts;
}

test('a lab is solved by typing, and its checklist ticks on the way', async ({ page }) => {
  const { score, check, button } = await openLab(page);
  await expect(score).toHaveText('0 of 2 done');
  await page.keyboard.type(TAINT);
  await expect(check('tainted')).toHaveAttribute('data-state', 'passed');
  await check('trainer-placed').getByText('What is missing?').click();
  await expect(check('trainer-placed')).toContainText('Expected pod/trainer, but there is none.', {
    useInnerText: true,
  });
  await page.getByRole('textbox', { name: 'Command line' }).focus();
  await page.keyboard.type(`${TOLERATION}${SELECTOR}kubectl apply -f trainer.yaml\n`);
  await expect(score).toHaveText('Solved');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button('Back to the chapter').click();
  await expect(page.locator('#lab-reserve-the-gpu').getByText('Solved')).toBeVisible();
});

test('a pod that lands on the right node by luck fails, and the other node is shown', async ({ page }) => {
  const { score, check, node } = await openLab(page);
  await page.keyboard.type(`${TAINT}${TOLERATION}kubectl apply -f trainer.yaml\n`);
  await expect(node('node01')).toContainText('trainer Running');
  await expect(check('trainer-placed')).toContainText('That is luck.');
  await expect(node('node02')).toContainText('trainer could have gone here');
  await expect(score).toHaveText('1 of 2 done');
});

test('the picture’s controls count, and a forbidden shortcut breaks a rule until it is undone', async ({ page }) => {
  const { screen, score, check, node, button } = await openLab(page);
  await node('node01').getByText('Change').click();
  await node('node01').getByLabel('Label or taint').fill('gpu=a100:NoSchedule');
  await page.keyboard.press('Enter');
  await expect(check('tainted')).toHaveAttribute('data-state', 'passed');
  await node('node02').getByText('Change').click();
  await node('node02').getByRole('switch').click();
  await expect(screen).toContainText('kubectl cordon node02');
  await expect(score).toHaveText('A rule is broken');
  await button('Undo').click();
  await expect(score).toHaveText('1 of 2 done');
});

test('commands, edited files and hints survive a reload', async ({ page }) => {
  const { lab, screen, score, button } = await openLab(page);
  await button('Show hint 1 of 3').click();
  await expect(lab.locator('.lab-hints > li')).toHaveCount(1);
  await lab.getByRole('textbox', { name: 'Command line' }).focus();
  await page.keyboard.type(`${TAINT}${TOLERATION}nano trainer.yaml\n`);
  await page.getByRole('dialog', { name: 'Editor' }).getByRole('textbox').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('  nodeSelector: {hardware: gpu}\n');
  await page.getByRole('button', { name: 'Save and close' }).click();
  await page.keyboard.type('kubectl get pods -w\n');
  await expect(screen).toContainText(/shop-\S+\s+1\/1/);

  await page.reload();
  await expect(score).toHaveText('1 of 2 done', { timeout: 30_000 });
  await expect(screen).toContainText('kubectl get pods -w');
  await expect(lab.locator('.lab-hints > li')).toHaveCount(1);
  await page.keyboard.type('kubectl apply -f trainer.yaml\n');
  await expect(score).toHaveText('Solved');
});

test('the solution plays to the end, and watching it does not finish the lab', async ({ page }) => {
  test.slow();
  const { screen, score, player, node, button } = await openLab(page);
  await button('Watch the solution').click();
  await expect(player).toContainText('Step 1 of 6');
  await expect(screen).toContainText('node/node01 tainted', { timeout: 30_000 });
  await expect(node('node01')).toContainText('gpu=a100:NoSchedule');
  await expect(player).toContainText('Step 6 of 6', { timeout: 60_000 });
  await expect(score).toHaveText('Solved');
  await button('Back to my work').click();
  await expect(score).toHaveText('0 of 2 done');
  await button('Close the lab').click();
  await expect(page.locator('#lab-reserve-the-gpu').getByText('Solved')).toBeHidden();
});

test('the reader steps through the solution and takes over, and their own attempt is kept', async ({ page }) => {
  const { lab, screen, score, player, node, button } = await openLab(page);
  await page.keyboard.type('echo my own $((1+1))\n');
  await expect(screen).toContainText('my own 2');
  await button('Watch the solution').click();
  await button('Pause').click();
  await button('Go to step 5').click();
  await expect(node('node01')).toContainText('trainer Running');
  await button('Step back').click();
  await expect(screen).toContainText('hardware: gpu');
  await expect(player).toContainText('Step 4 of 6');
  await expect(node('node01')).not.toContainText('trainer');
  await button('Take over').click();
  await expect(lab.getByRole('textbox', { name: 'Command line' })).toBeFocused();
  await page.keyboard.type('kubectl apply -f trainer.yaml\n');
  await expect(score).toHaveText('Solved');
  await lab.getByRole('button', { name: /^(?!Delete).*· 1 command$/ }).click();
  await expect(screen).toContainText('my own 2');
  await expect(score).toHaveText('0 of 2 done');
});

for (const id of await idsIn('labs')) {
  test(`the solution of ${id} solves it in the page`, async ({ page }) => {
    await page.goto(id.replace('/', '/#open-'));
    await page.getByRole('button', { name: 'Watch the solution' }).click();
    await page
      .getByRole('button', { name: /^Go to step/ })
      .last()
      .click();
    await expect(page.locator('.lab-score')).toHaveText('Solved', { timeout: 45_000 });
  });
}
