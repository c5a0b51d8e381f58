import { readFileSync, writeFileSync } from 'node:fs';
import { DUMP_COMMAND } from '#engine/import/dump.ts';
import { runOnRealCluster } from '../real/run-script.ts';
import { CASES, dumpNames, recordingOf } from './recordings.ts';

/** A case is silent but for its `dump [FLAG...]`, and for errors. */
const PRELUDE = `set -e
exec 3>&1 > /dev/null
dump() { ${DUMP_COMMAND} "$@" >&3; }
pod() { kubectl run "$1" --image=nginx --override-type=strategic --overrides="{\\"spec\\":$2}" "\${@:3}"; }
cpu() { echo "\\"containers\\":[{\\"name\\":\\"$1\\",\\"resources\\":{\\"requests\\":{\\"cpu\\":\\"$2\\"}}}]"; }
`;

/** `npm run record -- dumps [NAME...]` */
export async function record(names: string[]): Promise<void> {
  for (const name of names.length > 0 ? names : dumpNames()) {
    const script = PRELUDE + readFileSync(new URL(`${name}.sh`, CASES), 'utf8');
    const { output, status } = await runOnRealCluster({ cluster: 'bare', script });
    if (status !== 0) throw new Error(`${name} failed:\n${output}`);
    writeFileSync(recordingOf(name), output);
    console.log(`recorded ${name}`);
  }
}
