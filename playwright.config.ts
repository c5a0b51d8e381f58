import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** Not the root, so that a link which ignores the base path fails here and not in someone's fork. */
const BASE_PATH = '/any-fork/';
const port = Number(process.env.TEST_PORT ?? 4329);
const baseURL = `http://127.0.0.1:${port}${BASE_PATH}`;
const outDir = `.cache/site-${port}`;

const browserOnPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'google-chrome', 'chromium-browser'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  globalSetup: './tests/browser/install-browser.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL,
    launchOptions: { executablePath: process.env.CHROMIUM_PATH || browserOnPath },
    screenshot: 'only-on-failure',
  },
  webServer: {
    command: `npx astro build --outDir ${outDir} && npx astro preview --outDir ${outDir} --host 127.0.0.1 --port ${port}`,
    env: { BASE_PATH },
    url: baseURL,
    timeout: 600_000,
  },
});
