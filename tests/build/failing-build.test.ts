import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const QUIZ = 'lessons/daemonsets/quizzes/cordon-and-taint.yaml';
const PARTS = [
  'astro.config.mjs',
  'package.json',
  'tsconfig.json',
  'engine',
  'site',
  'public',
  'lessons/daemonsets/manifests',
  QUIZ,
];

/** Builds a copy of the site that has one quiz and one edit. It lies inside the project, to find node_modules. */
function buildWith(file, from, to) {
  mkdirSync('.cache', { recursive: true });
  const copy = mkdtempSync('.cache/failing-build-');
  onTestFinished(() => rmSync(copy, { recursive: true, force: true }));
  for (const part of PARTS) cpSync(part, join(copy, part), { recursive: true });
  const text = readFileSync(join(copy, file), 'utf8');
  expect(text).toContain(from);
  writeFileSync(join(copy, file), text.replace(from, to));
  // Vitest's own variables would make Astro think that it is under test.
  const env = { PATH: process.env.PATH, NO_COLOR: '1', ASTRO_TELEMETRY_DISABLED: '1' };
  const astro = join(process.cwd(), 'node_modules/astro/astro.js');
  const { status, stdout, stderr } = spawnSync(process.execPath, [astro, 'build'], {
    cwd: copy,
    env,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

const answerLine =
  readFileSync(QUIZ, 'utf8')
    .split('\n')
    .findIndex((line) => line.startsWith('answer:')) + 1;

test('a wrong answer fails the build with its file, its line and both values', { timeout: 300_000 }, () => {
  const { status, output } = buildWith(QUIZ, 'answer: tolerates-only-the-cordon', 'answer: ignores-both');
  expect(output).toContain(
    `${QUIZ}:${answerLine}: the answer "ignores-both" says ["node01","node02"], but the engine gives ["node01"]`,
  );
  expect(status).toBe(1);
});

test('a broken scheduling rule fails the build', { timeout: 300_000 }, () => {
  const plugin = 'engine/scheduler/plugins/node-unschedulable.ts';
  const { status, output } = buildWith(plugin, 'toleratesCordon(pod)', 'false');
  expect(output).toContain(
    `${QUIZ}:${answerLine}: the answer "tolerates-only-the-cordon" says ["node01"], but the engine gives ["Pending"]`,
  );
  expect(status).toBe(1);
});
