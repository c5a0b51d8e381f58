import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { loadSandbox } from '../custom-scheduler/load.ts';
import { codeIn, RESERVED_NAMES, SCHEDULER_NAMESPACE, schedulerManifest } from '../custom-scheduler/source.ts';
import { describeFault } from '../scheduler/decision.ts';
import { KubectlError } from './errors.ts';
import { parseArguments } from './flags.ts';
import type { Host, Program } from './host.ts';
import { kubectl } from './index.ts';
import { failingLikeKubectl } from './program.ts';

const USAGE = `Usage: deploy-scheduler FILE [--name my-scheduler]

Checks a scheduler written in JavaScript, and stores it in a ConfigMap in kube-system.
It then places the pods whose schedulerName is that name. A FILE of - is standard input.
This command belongs to Schedlab. A real cluster does not have it.
`;

const FLAGS = {
  name: { type: 'string', default: 'my-scheduler', help: 'The schedulerName that it answers to.' },
  help: { type: 'boolean', short: 'h', help: 'Show this help.' },
} as const;

async function readCode(path: string, { files, stdin }: Host): Promise<string> {
  if (path === '-') return legacyHookDecode(stdin);
  const type = await files.typeOf(path);
  if (type !== 'file') throw new KubectlError(`the path "${path}" ${type ? 'is a directory' : 'does not exist'}`);
  return legacyHookDecode(await files.read(path));
}

async function deploy(argv: readonly string[], host: Host): Promise<number> {
  const { flags, args } = parseArguments(argv, FLAGS);
  if (flags.help) {
    host.out(USAGE);
    return 0;
  }
  const [path] = args;
  if (path === undefined || args.length > 1) throw new KubectlError(`name one file\n${USAGE.trimEnd()}`);
  if (RESERVED_NAMES.includes(flags.name)) throw new KubectlError(`"${flags.name}" is a built-in scheduler's name`);
  const existing = host.cluster.store.get('ConfigMap', flags.name, SCHEDULER_NAMESPACE);
  if (existing && codeIn(existing) === undefined)
    throw new KubectlError(
      `the ConfigMap "${flags.name}" in ${SCHEDULER_NAMESPACE} is not a scheduler; choose another name`,
    );
  const code = await readCode(path, host);
  const run = (await loadSandbox()).run(code);
  if ('fault' in run) throw new KubectlError(describeFault(run.fault, path === '-' ? undefined : path));
  const stdin = new TextEncoder().encode(JSON.stringify(schedulerManifest(flags.name, code)));
  return kubectl(['apply', '-f', '-'], { ...host, stdin });
}

export const deployScheduler: Program = failingLikeKubectl(deploy);
