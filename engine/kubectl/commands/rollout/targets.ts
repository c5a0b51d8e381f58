import type { KubeObject } from '../../../api/types/index.ts';
import type { Invocation } from '../../command.ts';
import { FILE_FLAGS, SELECTOR_FLAG } from '../../common-flags.ts';
import { KubectlError } from '../../errors.ts';
import { groupOf } from '../../kinds.ts';
import { type Selection, selectObjects } from '../../resources.ts';

export const ROLLOUT_FLAGS = { ...FILE_FLAGS, ...SELECTOR_FLAG } as const;
export const ROLLOUT_USAGE = '(TYPE NAME | TYPE/NAME)';

export async function rolloutTargets(call: Invocation<typeof ROLLOUT_FLAGS>): Promise<Selection> {
  if (call.args.length + call.flags.filename.length === 0) throw new KubectlError('required resource not specified');
  return selectObjects(call, { typeMeansAll: true });
}

/** `Pod` or `ReplicaSet.apps`. */
export function groupKind({ kind, apiVersion }: KubeObject): string {
  return [kind, groupOf(apiVersion)].filter(Boolean).join('.');
}
