// Starts engine/cli/sim.ts from a bundle kept in .cache/, which is rebuilt when a source changes.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';

const root = fileURLToPath(new URL('..', import.meta.url));
const cacheFile = join(root, '.cache', `sim-${process.version}.bin`);
const modifiedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs;

/** @typedef {{ sources: [string, number][], code: string, compiled?: Buffer }} Bundle */

function readCache() {
  try {
    const bundle = deserialize(readFileSync(cacheFile));
    return bundle.sources.every(([path, time]) => modifiedAt(path) === time) ? bundle : undefined;
  } catch {
    return undefined;
  }
}

/** One file, renamed into place, so that runs at the same time never see half of it. */
function writeCache(bundle) {
  mkdirSync(join(root, '.cache'), { recursive: true });
  writeFileSync(`${cacheFile}.${process.pid}`, serialize(bundle));
  renameSync(`${cacheFile}.${process.pid}`, cacheFile);
}

async function build() {
  await import('./install.js');
  const esbuild = await import('esbuild');
  const startedAt = Date.now();
  const { outputFiles, metafile } = await esbuild
    .build({
      absWorkingDir: root,
      entryPoints: ['engine/cli/sim.ts'],
      bundle: true,
      platform: 'node',
      target: 'node20',
      format: 'cjs',
      // just-bash loads these only for commands that need them.
      external: ['@mongodb-js/zstd', 'node-liblzma', 'sql.js', 'quickjs-emscripten', 'undici'],
      define: { 'import.meta.url': 'moduleUrl' },
      write: false,
      metafile: true,
      logLevel: 'error',
    })
    .catch(() => process.exit(1));
  const own = Object.keys(metafile.inputs).filter((path) => !path.includes('node_modules/'));
  // A file saved during the build may or may not be in it, so it is recorded as out of date.
  const sources = [...own, 'package-lock.json', 'scripts/sim.js'].map((path) => {
    const time = modifiedAt(path);
    return [path, time < startedAt ? time : -1];
  });
  return { sources, code: `(function (module, require, moduleUrl) {${outputFiles[0].text}\n})` };
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(141);
});

const bundle = readCache() ?? (await build());
const script = new Script(bundle.code, { filename: 'sim.bundle.js', cachedData: bundle.compiled });
const module = { exports: {} };
script.runInThisContext()(module, createRequire(import.meta.url), import.meta.url);
// npm moves to the project's root, and the shell is to start where the command was typed.
if (process.env.npm_lifecycle_event === 'sim' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
process.exitCode = await module.exports.sim(process.argv.slice(2));
// V8's code cache is taken after the run, so that it holds the functions that were needed.
if (!bundle.compiled || script.cachedDataRejected) writeCache({ ...bundle, compiled: script.createCachedData() });
