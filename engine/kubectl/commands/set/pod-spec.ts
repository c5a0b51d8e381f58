import { klona } from 'klona/json';
import { sameValue } from '../../../api/objects.ts';
import { podSpecOf } from '../../../api/pods.ts';
import type { Container, KubeObject, PodSpec } from '../../../api/types/index.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import { KINDS } from '../../../apiserver/kinds/index.ts';
import type { Invocation } from '../../command.ts';
import { ALL_FLAG, DRY_RUN_FLAG, FILE_FLAGS, OUTPUT_FLAGS } from '../../common-flags.ts';
import { KubectlError } from '../../errors.ts';
import type { Flags } from '../../flags.ts';
import { typed } from '../../generators/generate.ts';
import { LOCAL_FLAG, localObjects } from '../../local.ts';
import { resultPrinter } from '../../output.ts';
import { selectObjects } from '../../resources.ts';
import { refuseAllWithSelector, saveObject, visitEach } from '../../updating.ts';

export const SET_FLAGS = {
  ...FILE_FLAGS,
  ...ALL_FLAG,
  ...OUTPUT_FLAGS,
  ...DRY_RUN_FLAG,
  ...LOCAL_FLAG,
} as const;

export const CONTAINERS_FLAG = {
  containers: { type: 'string', short: 'c', default: '*', help: 'The containers to change. The name may hold *.' },
} as const satisfies Flags;

const LOCAL_NEEDS_FILES = `error: you must specify resources by --filename when --local is set.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'`;

interface PodSpecEdit {
  /** Such as `image updated`. */
  readonly operation: string;
  /** What stands before the API server's refusal. */
  readonly refusal: string;
  /** Without this, an object that the edit leaves as it was is neither written nor reported. */
  readonly reportsUnchanged?: boolean;
  /** Changes a copy in place. */
  edit(containers: Container[], owner: KubeObject, spec: PodSpec): void;
  record?(object: KubeObject): KubeObject;
}

function requirePodSpec(object: KubeObject): PodSpec {
  const spec = podSpecOf(object);
  if (spec) return spec;
  throw new KubectlError(
    `${resourceName(object)} the object is not a pod or does not have a pod template: *v1.${object.kind}`,
  );
}

/** `deployments/web`, as kubectl names an object in these errors. */
export function resourceName({ kind, metadata }: KubeObject): string {
  return `${KINDS[kind].plural}/${metadata.name}`;
}

function matchesWildcard(name: string, pattern: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return name === pattern;
  let at = first.length;
  for (const part of rest) {
    at = name.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return name.startsWith(first) && name.slice(at).endsWith(last);
}

export function containersMatching(containers: Container[], pattern: string): Container[] {
  return containers.filter(({ name }) => matchesWildcard(name, pattern));
}

/** Gives nothing if any object is missing, since kubectl then changes none. */
export async function chosenObjects(
  call: Invocation<typeof SET_FLAGS>,
  resources: readonly string[],
): Promise<KubeObject[] | undefined> {
  refuseAllWithSelector(call.flags);
  if (call.flags.local && resources.length > 0) throw new KubectlError(LOCAL_NEEDS_FILES);
  let isComplete = true;
  function fail(error: unknown): void {
    isComplete = false;
    call.fail(error);
  }
  const objects = call.flags.local
    ? (await localObjects({ ...call, fail })).map((object) => typed(object.kind, object) as KubeObject)
    : (await selectObjects({ ...call, fail }, { args: resources })).objects;
  return isComplete ? objects : undefined;
}

export async function editPodSpecs(
  call: Invocation<typeof SET_FLAGS>,
  objects: readonly KubeObject[],
  change: PodSpecEdit,
): Promise<void> {
  const print = await resultPrinter(call);
  function visit(object: KubeObject): void {
    const copy = klona(object);
    const spec = requirePodSpec(copy);
    change.edit([...(spec.containers ?? []), ...(spec.initContainers ?? [])], object, spec);
    const changed = change.record?.(copy) ?? copy;
    if (!change.reportsUnchanged && sameValue(object, changed)) return;
    try {
      print(call.flags.local ? changed : saveObject(call, changed), change.operation);
    } catch (error) {
      throw error instanceof ApiError ? new KubectlError(`${change.refusal} ${error.message}`) : error;
    }
  }
  if (!call.flags.local) return visitEach(call, objects, visit);
  for (const object of objects) {
    try {
      visit(object);
    } catch (error) {
      call.fail(error);
    }
  }
}
