import { expect, test } from './fixtures.ts';

test('the fixture notices a console error, a page error and a failed request', async ({ page, problems, forgive }) => {
  await page.goto('./');
  expect(problems).toEqual([]);
  await page.evaluate(async () => {
    console.error('logged');
    setTimeout(() => {
      throw new Error('thrown');
    });
    await fetch('no-such-file.txt');
  });
  for (const problem of [/console error: logged/, /page error: Error: thrown/, /no-such-file.txt 404/]) {
    await expect.poll(() => problems.join('\n')).toMatch(problem);
  }
  forgive(/logged|thrown|404/);
});
