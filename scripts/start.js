// Serves the built course, and first builds it if a source is newer. Search needs a build, so this is not `astro dev`.
import './install.js';
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['engine', 'lessons', 'public', 'site', 'tests/conformance'];
const SOURCE_FILES = ['astro.config.mjs', 'ec.config.mjs', 'package-lock.json'];
/** The search index is written last, so a build that failed or was interrupted does not count. */
const LAST_BUILT = 'dist/pagefind/pagefind.js';

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const inside = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

const astro = (...args) =>
  spawnSync(process.execPath, ['node_modules/astro/astro.js', ...args], { stdio: 'inherit' }).status ?? 1;

const builtAt = modifiedAt(LAST_BUILT);
const isStale = [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(inside)].some((path) => modifiedAt(path) > builtAt);
if (isStale) console.log('Building the course. This takes a minute or two, and only after a change.');
process.exitCode = (isStale && astro('build')) || astro('preview', ...process.argv.slice(2));
