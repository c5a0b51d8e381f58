import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { OverlayFs } from 'just-bash';
import { MAX_FILE_BYTES, tooLarge } from '../api/manifest/limits.ts';
import { Cluster } from '../cluster/cluster.ts';
import { createCluster, presetFiles } from '../cluster/presets.ts';
import { Shell } from '../shell/shell.ts';
import type { Snapshot } from '../sim/simulation.ts';
import { cannotRead, type Options, parseOptions, USAGE, UsageError } from './options.ts';
import { screen } from './screen.ts';

const USAGE_STATUS = 2;

async function createShell({ preset, seed }: Options, imported: Snapshot | undefined): Promise<Shell> {
  const cluster = imported ? new Cluster(imported) : createCluster(preset, seed);
  const files = new OverlayFs({ root: process.cwd(), mountPoint: '/', maxFileReadSize: MAX_FILE_BYTES });
  for (const [path, text] of Object.entries(presetFiles(preset))) {
    if (!(await files.exists(`/${path}`))) await files.writeFile(`/${path}`, text);
  }
  return new Shell({ cluster: () => cluster, files, ...screen });
}

function readScript(path: string): string {
  try {
    if (statSync(path).size <= MAX_FILE_BYTES) return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw cannotRead(path, error);
  }
  throw new UsageError(tooLarge(path));
}

async function readScripts({ commands, files }: Options): Promise<string[]> {
  if (commands !== undefined) return [commands];
  if (files.length > 0) return files.map(readScript);
  const { buffer } = await import('node:stream/consumers');
  return [legacyHookDecode(await buffer(process.stdin))];
}

/** The `sim` command. Resolves to its exit status. */
export async function sim(args: string[], lessons = 'lessons'): Promise<number> {
  try {
    const options = parseOptions(args);
    if (options.help) {
      process.stdout.write(`${USAGE}\n`);
      return 0;
    }
    const isInteractive = options.commands === undefined && options.files.length === 0 && process.stdin.isTTY;
    if (options.lab !== undefined) {
      const { runLab } = await import('./lab.ts');
      let status = 0;
      for (const script of isInteractive ? [undefined] : await readScripts(options)) {
        status = await runLab(options.lab, lessons, script);
      }
      return status;
    }
    const imported =
      options.dump === undefined ? undefined : (await import('./import.ts')).importCluster(options.dump, options.seed);
    if (isInteractive) {
      const { repl } = await import('./repl.ts');
      return await repl(await createShell(options, imported));
    }
    let status = 0;
    for (const script of await readScripts(options)) status = await (await createShell(options, imported)).run(script);
    return status;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    process.stderr.write(`sim: ${error.message}\n${USAGE}\n`);
    return USAGE_STATUS;
  }
}
