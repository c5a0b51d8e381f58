// Installs the dependencies if they are missing or the lock file asks for others. Prints only to stderr.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
/** Holds the id of the process that is installing, so that others wait for it. */
const lock = join(root, '.cache/installing');

const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function isInstalled() {
  // npm writes this record of what it installed last of all.
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  const installed = readJson('node_modules/.package-lock.json').packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

function takeLock() {
  mkdirSync(join(root, '.cache'), { recursive: true });
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
  try {
    process.kill(Number(readFileSync(lock, 'utf8')), 0);
  } catch {
    // Its holder has gone.
    rmSync(lock, { force: true });
  }
  return false;
}

function install() {
  // Not `npm ci`, which would first empty node_modules under whatever else is running.
  const command = 'npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  return spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}

if (!isInstalled()) {
  console.error('Installing dependencies...');
  while (!takeLock()) await sleep(500);
  const status = isInstalled() ? 0 : install();
  rmSync(lock);
  if (status !== 0) process.exit(status);
}
