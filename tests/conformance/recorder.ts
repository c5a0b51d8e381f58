// The command line that the recorders of quizzes and labs share: [--all] [--planes N] [PREFIX...]
import { parseArgs } from 'node:util';
import { type Folder, idsIn } from '#engine/cli/lessons/files.ts';

export interface RecorderOptions {
  readonly prefixes: readonly string[];
  readonly evenIfCurrent: boolean;
  readonly planes: number;
}

export async function chosenIds(folder: Folder, prefixes: readonly string[]): Promise<string[]> {
  const ids = await idsIn(folder);
  const unknown = prefixes.find((prefix) => !ids.some((id) => id.startsWith(prefix)));
  if (unknown !== undefined) throw new Error(`None of the ${folder} starts with "${unknown}". An id is CHAPTER/NAME.`);
  return ids.filter((id) => prefixes.length === 0 || prefixes.some((prefix) => id.startsWith(prefix)));
}

/** `record` prints what goes wrong as it works, and returns the same. */
export async function runRecorder(
  args: string[],
  record: (options: RecorderOptions) => Promise<string[]>,
): Promise<void> {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { all: { type: 'boolean', default: false }, planes: { type: 'string', default: '3' } },
    });
    if (!/^[1-9]\d*$/.test(values.planes)) throw new Error('--planes takes a whole number, 1 or more.');
    const problems = await record({ prefixes: positionals, evenIfCurrent: values.all, planes: Number(values.planes) });
    if (problems.length > 0) throw new Error(`Problems, printed above: ${problems.length}`);
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
