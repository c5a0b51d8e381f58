import { expect, test } from './fixtures.ts';
import { openWidget } from './widget.ts';

test('a typed selector lights up the objects that it matches, and says why', async ({ page }) => {
  const widget = await openWidget(page, 'labels', 'Type a selector');
  const status = widget.getByRole('status');
  const field = widget.getByRole('textbox');
  await expect(status).toContainText('2 of 6 pods');

  await field.fill('env!=prod');
  await expect(status).toContainText('4 of 6 pods');
  await expect(widget.getByRole('listitem', { name: 'tool' })).toContainText('Passes:no env label');
  await expect(widget.getByRole('listitem', { name: 'web-1' })).toContainText('Fails:env is prod');

  await widget.getByRole('switch', { name: 'Label tool env=prod' }).click();
  await expect(status).toContainText('3 of 6 pods');
  await widget.getByRole('button', { name: 'Undo' }).click();
  await expect(status).toContainText('4 of 6 pods');

  await field.fill('env=prod or env=dev');
  await expect(widget).toContainText("found 'or', expected: ',' or 'end of string'");
  await expect(field).toHaveAttribute('aria-invalid', 'true');

  await widget.getByRole('button', { name: 'nodes', exact: true }).click();
  await expect(status).toContainText('1 of 3 nodes');
  await widget.getByRole('button', { name: 'Reset' }).click();
  await expect(field).toHaveValue('env=prod');
  await expect(status).toContainText('2 of 6 pods');
});

test("a selector reads the pod's labels, and nodeSelector the node's", async ({ page }) => {
  const widget = await openWidget(page, 'labels', 'Three fields that look alike');
  const status = widget.getByRole('status');
  const selector = widget.getByRole('region', { name: 'Selector', exact: true });
  const flip = (name) => widget.getByRole('switch', { name }).click();

  await flip('disk=ssd on the pod');
  await expect(status).toContainText('still Pending');
  await flip('disk=ssd on node02');
  await expect(status).toContainText('web is on node02');

  await expect(selector).toContainText('Matches web');
  await flip('app=web on the pod');
  await expect(selector).toContainText('Matches nothing');

  await flip('disk=ssd on node02');
  await expect(status).toContainText('yet web stays');
  await widget.getByRole('button', { name: 'Recreate the pod' }).click();
  await expect(status).toContainText('web is Pending');
  await widget.getByRole('button', { name: 'Undo' }).click();
  await expect(status).toContainText('yet web stays');
});
