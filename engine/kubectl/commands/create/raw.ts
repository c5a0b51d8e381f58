import { isJsonObject } from '../../../api/manifest/json.ts';
import { quote } from '../../../api/quote.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import { KubectlError, notSimulated } from '../../errors.ts';
import { decodeText } from '../../manifests.ts';
import { getObject } from '../../resources.ts';
import type { SubmitCall } from '../../submit.ts';

const EVICTION_PATH = /^\/api\/v1\/namespaces\/([^/?]+)\/pods\/([^/?]+)\/eviction(\?dryRun=All)?$/;
const CREATED = { kind: 'Status', apiVersion: 'v1', metadata: {}, status: 'Success', code: 201 };

async function readBody({ host }: SubmitCall, path: string): Promise<string> {
  if (path === '-') return decodeText('STDIN', host.stdin);
  if ((await host.files.typeOf(path)) !== 'file') throw new KubectlError(`open ${path}: no such file or directory`);
  return decodeText(path, await host.files.read(path));
}

function parseEviction(text: string): { name: unknown; dryRun: boolean; gracePeriodSeconds?: number } {
  const refuse = (problem: string): ApiError => new ApiError('BadRequest', problem);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw refuse('the body of an eviction must be JSON');
  }
  if (!isJsonObject(body) || (body.kind ?? 'Eviction') !== 'Eviction') throw refuse('not a Eviction object');
  const { dryRun, gracePeriodSeconds, ...others } = isJsonObject(body.deleteOptions) ? body.deleteOptions : {};
  const other = Object.keys(others).find((key) => key !== 'kind' && key !== 'apiVersion');
  if (other) throw notSimulated(`an Eviction's ${quote(`deleteOptions.${other}`)}`);
  if (!Number.isInteger(gracePeriodSeconds ?? 0)) throw refuse('deleteOptions.gracePeriodSeconds must be an integer');
  return {
    name: isJsonObject(body.metadata) ? body.metadata.name : undefined,
    dryRun: Array.isArray(dryRun) && dryRun.length > 0,
    gracePeriodSeconds: typeof gracePeriodSeconds === 'number' ? gracePeriodSeconds : undefined,
  };
}

/** `kubectl create --raw`, which is the only way that kubectl has to evict a single pod. */
export async function postRaw(call: SubmitCall, uri: string): Promise<void> {
  const { cluster, flags, host } = call;
  const [path, another] = flags.filename;
  if (!path) throw new KubectlError('must specify one of -f and -k');
  if (another) throw new KubectlError('--raw can only use a single local file or stdin');
  const clash = ['recursive', 'selector', 'output'].find((flag) => call.given.has(flag));
  if (clash) {
    throw new KubectlError(`--raw and --${clash === 'selector' ? 'selector (-l)' : clash} are mutually exclusive`);
  }
  const [, namespace, name, dryRunQuery] = EVICTION_PATH.exec(uri) ?? [];
  if (!name) throw notSimulated("--raw with a path other than a pod's eviction");
  const { name: named, dryRun, gracePeriodSeconds } = parseEviction(await readBody(call, path));
  if (named !== name) throw new ApiError('BadRequest', 'name in URL does not match name in Eviction object');
  const options = { dryRun: dryRun || dryRunQuery !== undefined, gracePeriodSeconds };
  cluster.api.evict(getObject(cluster, 'Pod', name, namespace), options);
  host.out(`${JSON.stringify(CREATED)}\n`);
}
