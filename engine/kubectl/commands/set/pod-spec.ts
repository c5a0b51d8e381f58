import { klona } from 'klona/json';
import { sameValue } from '../../../api/objects.ts';
import type { Container, KubeObject, PodSpec } from '../../../api/types/index.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import { KINDS } from '../../../apiserver/kinds/index.ts';
import type { Invocation } from '../../command.ts';
import { ALL_FLAG, DRY_RUN_FLAG, FILE_FLAGS, OUTPUT_FLAGS, SELECTOR_FLAG } from '../../common-flags.ts';
import { KubectlError } from '../../errors.ts';
import type { Flags } from '../../flags.ts';
import { resultPrinter } from '../../output.ts';
import { selectObjects } from '../../resources.ts';
import { refuseAllWithSelector, saveObject, visitEach } from '../../updating.ts';

export const SET_FLAGS = { ...FILE_FLAGS, ...SELECTOR_FLAG, ...ALL_FLAG, ...OUTPUT_FLAGS, ...DRY_RUN_FLAG } as const;

export const CONTAINERS_FLAG = {
  containers: { type: 'string', short: 'c', default: '*', help: 'The containers to change. The name may hold *.' },
} as const satisfies Flags;

interface ContainerEdit {
  readonly resources: readonly string[];
  /** Such as `image updated`. */
  readonly operation: string;
  /** What stands before the API server's refusal. */
  readonly refusal: string;
  /** Changes a copy's containers in place. */
  edit(containers: Container[], owner: KubeObject): void;
  record?(object: KubeObject): KubeObject;
}

function podSpecOf(object: KubeObject): PodSpec {
  if (object.kind === 'Pod') return object.spec;
  if ('spec' in object && 'template' in object.spec) return object.spec.template.spec;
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

/** An object that the edit leaves as it was is neither written nor reported. */
export async function editContainers(call: Invocation<typeof SET_FLAGS>, change: ContainerEdit): Promise<void> {
  refuseAllWithSelector(call.flags);
  const print = await resultPrinter(call);
  const { objects } = await selectObjects(call, { args: change.resources });
  visitEach(call, objects, (object) => {
    const copy = klona(object);
    const { containers, initContainers = [] } = podSpecOf(copy);
    change.edit([...containers, ...initContainers], object);
    const changed = change.record?.(copy) ?? copy;
    if (sameValue(object, changed)) return;
    try {
      print(saveObject(call, changed), change.operation);
    } catch (error) {
      throw error instanceof ApiError ? new KubectlError(`${change.refusal} ${error.message}`) : error;
    }
  });
}
