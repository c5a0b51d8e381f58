// Needs no control plane: with --write-config-to, kube-scheduler builds its profiles and exits before it connects.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { requireBinaries } from '../real/binaries.ts';
import { CASES } from './cases.ts';
import { errorIn, RECORDINGS, type Recording } from './recordings.ts';

const CLOSED_PORT = 'https://127.0.0.1:1';
const FLAGS = ['--config=config.yaml', '--write-config-to=complete.yaml', '--secure-port=0', `--master=${CLOSED_PORT}`];

export function record(): void {
  const program = resolve(requireBinaries(), 'kube-scheduler');
  const cwd = mkdtempSync(join(tmpdir(), 'schedlab-'));
  try {
    const recordings = Object.entries(CASES).map(([name, text]): [string, Recording] => {
      writeFileSync(join(cwd, 'config.yaml'), text);
      const { status, stderr } = spawnSync(program, FLAGS, { cwd, env: {}, encoding: 'utf8', timeout: 20_000 });
      if (status === null) throw new Error(`kube-scheduler did not exit on ${name}`);
      return [name, { text, exitCode: status, error: errorIn(stderr) }];
    });
    writeFileSync(RECORDINGS, `${JSON.stringify(Object.fromEntries(recordings), null, 2)}\n`);
    console.log(`Recorded ${recordings.length} scheduler configurations.`);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
