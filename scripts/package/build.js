// Writes lib/, which is what the package holds. Prints only to stderr, since scripts read `npm pack`'s output.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { bundle } from './bundle.js';
import { writeDeclarations } from './declarations.js';

/** What `sim --lab` reads of a chapter. */
const LAB_FILES = ['labs', 'labs.en.yaml', 'manifests'];

rmSync('lib', { recursive: true, force: true });
await bundle({ index: 'engine/index.ts', schedlab: 'engine/cli/schedlab.ts' }, 'lib');
writeDeclarations('engine', 'index.ts', 'lib/types');

for (const path of readdirSync('lessons', { recursive: true })) {
  const [, name, deeper] = path.split(sep);
  if (LAB_FILES.includes(name) && !deeper)
    cpSync(join('lessons', path), join('lib/lessons', path), { recursive: true });
}

// Not dist/, which may have been built for another host's folder.
execFileSync(process.execPath, ['node_modules/astro/astro.js', 'build', '--outDir', 'lib/site'], {
  env: { ...process.env, BASE_PATH: '', SITE_URL: '', ASTRO_TELEMETRY_DISABLED: '1' },
  stdio: ['ignore', 2, 2],
});
