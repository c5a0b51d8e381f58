import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** Run through npx, since it would add over a hundred packages to every install. */
const LIGHTHOUSE = 'lighthouse@12.8.2';
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

export interface Audit {
  /** Out of 100: performance, accessibility, best practices and SEO. */
  readonly scores: readonly number[];
  readonly layoutShift: number;
}

/** With Lighthouse's defaults: a phone, and a simulated slow network and CPU. The whole report is left at `reportPath`. */
export async function audit(url: string, chromePath: string, reportPath: string): Promise<Audit> {
  const flags = ['--output=json', `--output-path=${reportPath}`, '--quiet', '--no-enable-error-reporting'];
  const chrome = ['--chrome-flags=--headless --no-sandbox', '--disable-full-page-screenshot'];
  await promisify(execFile)('npx', ['--yes', '--prefer-offline', LIGHTHOUSE, url, ...flags, ...chrome], {
    env: { ...process.env, CHROME_PATH: chromePath },
  });
  const { categories, audits } = JSON.parse(readFileSync(reportPath, 'utf8'));
  return {
    scores: CATEGORIES.map((name) => Math.round(categories[name].score * 100)),
    layoutShift: audits['cumulative-layout-shift'].numericValue,
  };
}
