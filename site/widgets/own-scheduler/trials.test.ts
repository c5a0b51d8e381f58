import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadSandbox } from '#engine/custom-scheduler/load.ts';
import { CHECKS } from './checks.ts';
import { tryCode } from './trials.ts';

const file = (name) =>
  readFileSync(new URL(`../../../lessons/write-a-scheduler/manifests/${name}.js`, import.meta.url), 'utf8');
const rule = file('least-usage');

test.each([
  ['the rule', rule, []],
  ['the starter', file('starter'), ['lowest', 'none', 'broken', 'notExcluded']],
  ['the first bug', file('first-worker-wins'), ['lowest', 'broken', 'notExcluded']],
  ['the second bug', file('wants-two-workers'), ['one']],
  ['no guard', rule.replace('if (nodes.length === 0) return null;', ''), ['none']],
  ['CPU alone', rule.replace(" + percent(node, 'memory')", ''), ['lowest', 'broken', 'notExcluded']],
  ['parseFloat', rule.replace(/const value = .*/, 'const value = parseFloat(text);'), ['broken']],
  ['Number', rule.replace(/const value = .*/, 'const value = Number(text);'), ['broken']],
  ['leaving a broken worker out', rule.replace('value : 100', 'value : 1e9'), ['notExcluded']],
  ['the rule as a score', rule.replace(/function pick.*?\n}/s, 'const score = (_, node) => -usage(node);'), []],
  ['a tie', 'const score = () => 1;', ['lowest', 'broken', 'notExcluded']],
  ['an endless loop', 'function pick() { for (;;); }', CHECKS],
])('the checks that %s fails', async (_, code, failed) => {
  const misses = tryCode(await loadSandbox(), code);
  expect(CHECKS.filter((check) => misses[check])).toEqual(failed);
});
