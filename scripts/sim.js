// Starts engine/cli/sim.ts from bundles kept in .cache/, each rebuilt when one of its sources changes.
import { createRequire } from 'node:module';

// Importing a built-in module as ESM evaluates all its lazy exports, which is slow.
const require = createRequire(import.meta.url);
const { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { fileURLToPath } = require('node:url');
const { deserialize, serialize, setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

const root = fileURLToPath(new URL('..', import.meta.url));
const modifiedAt = (path) => statSync(root + path, { throwIfNoEntry: false })?.mtimeMs;

let willWriteCache = false;

function readCache(file) {
  try {
    const bundle = deserialize(readFileSync(file));
    return bundle.sources.every(([path, time]) => modifiedAt(path) === time) ? bundle : undefined;
  } catch {
    return undefined;
  }
}

/** One file, renamed into place, so that runs at the same time never see half of it. */
function writeCache(file, bundle) {
  mkdirSync(join(root, '.cache'), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, serialize(bundle));
  renameSync(`${file}.${process.pid}`, file);
}

async function build(entry, external) {
  await import('./install.js');
  const startedAt = Date.now();
  const { outputFiles, metafile } = await require('esbuild')
    .build({
      absWorkingDir: root,
      entryPoints: [entry],
      external,
      bundle: true,
      platform: 'node',
      target: 'node20',
      format: 'cjs',
      supported: { 'dynamic-import': false },
      define: { 'import.meta.url': 'moduleUrl' },
      // Our own code stays readable in profiles and stack traces.
      minify: entry === 'just-bash',
      legalComments: 'none',
      write: false,
      metafile: true,
      logLevel: 'error',
    })
    .catch(() => process.exit(1));
  const own = Object.keys(metafile.inputs).filter((path) => !path.includes('node_modules/'));
  // A file saved during the build may or may not be in it, so it is recorded as out of date.
  const sources = [...own, 'package-lock.json', 'scripts/sim.js', 'scripts/warm-up.sh'].map((path) => {
    const time = modifiedAt(path);
    return [path, time < startedAt ? time : -1];
  });
  // esbuild leaves comments as they are, and one wide character would double the size of the whole string.
  const code = outputFiles[0].text.replace(
    /[\u0100-\uffff]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // V8 narrows a string only when it decodes it afresh.
  return { sources, code: Buffer.from(`(function (module, require, moduleUrl) {${code}\n})`).toString() };
}

/** Resolves to the exports of `entry`. The modules in `external` are left to `load`. */
async function loadBundle(name, entry, external, load) {
  const file = join(root, '.cache', `${name}-${process.version}.bin`);
  const bundle = readCache(file) ?? (await build(entry, external));
  const script = new Script(bundle.code, { filename: `${name}.bundle.js`, cachedData: bundle.compiled });
  if (!bundle.compiled || script.cachedDataRejected) {
    willWriteCache = true;
    // V8's code cache is taken after the run, so that it holds the functions that were needed.
    process.on('exit', () => writeCache(file, { ...bundle, compiled: script.createCachedData() }));
  }
  const module = { exports: {} };
  script.runInThisContext()(module, load, import.meta.url);
  return module.exports;
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(141);
});

// just-bash is most of the code and seldom changes, so it has a bundle of its own.
const loadedOnDemand = ['@mongodb-js/zstd', 'node-liblzma', 'sql.js', 'quickjs-emscripten'];
// The shell has no network, and just-bash's HTTP client would double the time to start. So would Node's own,
// which loads when just-bash reads the global `Headers`.
delete globalThis.Headers;
const justBash = await loadBundle('just-bash', 'just-bash', [...loadedOnDemand, 'guarded-fetch'], (name) =>
  name === 'guarded-fetch' ? {} : require(name),
);
// QuickJS is left out too, so that it is read only when a reader's scheduler runs.
const quickJS = ['quickjs-emscripten-core', '@jitl/quickjs-singlefile-browser-release-sync/emscripten-module'];
const { sim } = await loadBundle('sim', './engine/cli/sim.ts', ['just-bash', ...quickJS], (name) =>
  name === 'just-bash' ? justBash : require(name),
);
// Node 20's V8 has no mid-tier compiler, so a short run gains from optimising sooner and less deeply. The flags are set
// only now because a code cache, Node's own included, is good only under the flags that it was made with.
if (!willWriteCache && process.versions.v8.startsWith('11.')) {
  setFlagsFromString('--interrupt-budget=40000 --max-inlined-bytecode-size-cumulative=400');
  setFlagsFromString('--no-turbo-loop-peeling');
  setFlagsFromString('--semi-space-growth-factor=16');
}
// npm moves to the project's root, and the shell is to start where the command was typed.
if (process.env.npm_lifecycle_event === 'sim' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
process.exitCode = await sim(process.argv.slice(2), join(root, 'lessons'));
// The code cache is made once, so it should hold what most runs need, whatever this one did.
if (willWriteCache) await sim(['--cluster', 'empty', '-c', readFileSync(join(root, 'scripts/warm-up.sh'), 'utf8')]);
// Once all output is written, there is no need to wait for V8 to finish optimising and take its heap apart.
process.once('beforeExit', () => process.exit());
