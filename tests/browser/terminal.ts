import { expect } from './fixtures.ts';

/** Opens the home page's terminal. */
export async function openTerminal(page) {
  await page.goto('./');
  await expect(page.locator('astro-island[ssr][client="load"]')).toHaveCount(0);
  await page.getByRole('region', { name: 'A live cluster' }).getByRole('button', { name: 'Terminal' }).click();
  const terminal = page.getByRole('region', { name: 'Terminal' });
  await expect(terminal).toContainText('root@controlplane');
  // Where there is no mouse, it does not take the focus by itself.
  await terminal.getByRole('textbox').focus();
  return terminal;
}

/** The rows that a sighted reader sees, without the copy for screen readers. */
export const screenOf = (terminal) => terminal.locator('.xterm-rows');
