// usage: npm run translations [-- --mark FILE...]
import { readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { stamped, translations } from '#site/build/translations.ts';

const { values, positionals } = parseArgs({ options: { mark: { type: 'boolean' } }, allowPositionals: true });
const all = translations();

if (values.mark) {
  for (const file of positionals) {
    const found = all.find(({ path, state }) => relative(path, file) === '' && state !== 'missing');
    if (found) writeFileSync(file, stamped(file, readFileSync(file, 'utf8'), readFileSync(found.source, 'utf8')));
    else {
      console.error(`${file} is not a translation that exists: see docs/translating.md`);
      process.exitCode = 2;
    }
  }
} else {
  const behind = all.filter(({ state }) => state !== 'current');
  for (const { path, source, state } of behind) console.log(`${state.padEnd(7)} ${path} (from ${source})`);
  console.log(`${all.length - behind.length} of ${all.length} translations are current.`);
  process.exitCode = behind.length > 0 ? 1 : 0;
}
