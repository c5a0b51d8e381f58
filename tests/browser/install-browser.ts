import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium, type FullConfig } from '@playwright/test';

/** Downloads Playwright's own Chromium when the machine has none. */
export default function installBrowser({ projects }: FullConfig): void {
  if (projects[0]?.use.launchOptions?.executablePath || existsSync(chromium.executablePath())) return;
  execSync('npx playwright install chromium', { stdio: 'inherit' });
}
