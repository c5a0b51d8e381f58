// Prints the site's tables of docs/performance.md. A missed target is marked, and only an error fails the run.
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { CHAPTERS } from '#site/chapters.ts';
import { LANGUAGES } from '#site/i18n/languages.ts';
import playwright from '../../../playwright.config.ts';
import { median } from '../measure.ts';
import { audit } from './lighthouse.ts';
import { serve } from './serve.ts';
import { measureSizes, TARGETS } from './sizes.ts';
import { measureSlowdown, paused, type Slowing, throttled } from './slow-cpu.ts';
import { type Timing, timeTerminal, timeWidget } from './timings.ts';

const PARTS = ['sizes', 'timings', 'lighthouse'];
const VISITS = 3;
const REPORTS = '.cache/lighthouse';

const { values, positionals } = parseArgs({
  options: { site: { type: 'string' }, only: { type: 'string', multiple: true, default: PARTS } },
  allowPositionals: true,
});
if (!positionals.every((name) => CHAPTERS.includes(name)) || !values.only.every((part) => PARTS.includes(part))) {
  console.error(`usage: npm run -s bench:site -- [--site FOLDER] [--only ${PARTS.join('|')}]... [CHAPTER]...`);
  console.error(`chapters: ${CHAPTERS.join(' ')}`);
  process.exit(2);
}
const chapters = positionals.length > 0 ? positionals : CHAPTERS;
const folder = values.site ?? '.cache/site-bench';
if (!values.site) execSync(`npx astro build --outDir ${folder}`, { stdio: ['ignore', 2, 2] });

const { baseURL, close } = await serve(folder);
const executablePath = playwright.use?.launchOptions?.executablePath ?? chromium.executablePath();
const browser = await chromium.launch({ executablePath });

/** A first visit: nothing is cached. */
const newPage = (): Promise<Page> => browser.newPage({ baseURL, serviceWorkers: 'block' });

async function onNewPage<T>(work: (page: Page) => Promise<T>): Promise<T> {
  const page = await newPage();
  return work(page).finally(() => page.close());
}

const row = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);
const judged = (text: string, isMet: boolean): string => (isMet ? text : `${text} MISSED`);
const kB = (bytes: number, target = Infinity): string => judged(`${(bytes / 1000).toFixed(1)} kB`, bytes <= target);
const ms = (time: number, target: number): string => judged(`${Math.round(time)} ms`, time <= target);

function heading(...titles: string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => '---'));
}

async function printSizes(): Promise<void> {
  const prefixes = ['', ...Object.keys(LANGUAGES).map((lang) => `${lang}/`)];
  heading('Chapter', 'Scripts at load (50 kB)', 'Heaviest first click (150 kB)', 'Its control', 'QuickJS besides');
  for (const chapter of chapters) {
    const all = await Promise.all(prefixes.map((at) => measureSizes(newPage, `${at}${chapter}/`)));
    const atLoad = Math.max(...all.map((sizes) => sizes.atLoad));
    const clicks = all.flatMap((sizes) => sizes.firstClicks);
    const { control, size } = clicks.reduce((most, click) => (click.size > most.size ? click : most));
    const sandbox = Math.max(...clicks.map((click) => click.sandbox));
    row(chapter, kB(atLoad, TARGETS.atLoad), kB(size, TARGETS.firstClick), control, sandbox ? kB(sandbox) : '');
  }
}

/** Each figure's median over several first visits. */
async function typical(time: (page: Page) => Promise<Timing>): Promise<Timing> {
  const all: Timing[] = [];
  while (all.length < VISITS) all.push(await onNewPage(time));
  const later = all[0]?.later.map((_, index) => median(all.map((each) => each.later[index] ?? Infinity))) ?? [];
  return { first: median(all.map(({ first }) => first)), later };
}

async function printTimings(slowed: Slowing): Promise<void> {
  heading('Chapter', 'First response (500 ms)', 'Later clicks (100 ms)');
  for (const chapter of chapters) {
    const { first, later } = await typical((page) => timeWidget(page, `${chapter}/`, slowed));
    row(chapter, ms(first, 500), later.map((time) => ms(time, 100)).join(', '));
  }
  heading('Chapter', 'Terminal ready (1,500 ms)', 'Later commands (100 ms)');
  const { first, later } = await typical((page) => timeTerminal(page, `${chapters[0]}/`, slowed));
  row(chapters[0], ms(first, 1500), later.map((time) => ms(time, 100)).join(', '));
}

async function printAudits(): Promise<void> {
  mkdirSync(REPORTS, { recursive: true });
  heading('Chapter', 'Performance (98)', 'Accessibility', 'Best practices', 'SEO', 'Layout shift');
  for (const chapter of chapters) {
    const { scores, layoutShift } = await audit(`${baseURL}${chapter}/`, executablePath, `${REPORTS}/${chapter}.json`);
    const cells = scores.map((score, index) => judged(String(score), score >= (index === 0 ? 98 : 100)));
    row(chapter, ...cells, judged(String(Number(layoutShift.toPrecision(2))), layoutShift === 0));
  }
}

try {
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Chromium ${browser.version()}`);
  if (values.only.includes('sizes')) await printSizes();
  if (values.only.includes('timings')) {
    console.log("\nWith Chrome's CPU throttling:");
    await printTimings(throttled);
    const slowdown = (await onNewPage(measureSlowdown)).toFixed(1);
    console.log(`\nWith the whole process paused, so that a loop in a worker takes ${slowdown} times as long:`);
    await printTimings(paused);
  }
  if (values.only.includes('lighthouse')) await printAudits();
} finally {
  await browser.close();
  close();
}
