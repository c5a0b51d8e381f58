import { formatTime } from '../../api/time.ts';
import type { Node, Taint, TaintEffect } from '../../api/types/index.ts';
import {
  DISK_PRESSURE_TAINT,
  MEMORY_PRESSURE_TAINT,
  NETWORK_UNAVAILABLE_TAINT,
  NOT_READY_TAINT,
  PID_PRESSURE_TAINT,
  UNREACHABLE_TAINT,
  UNSCHEDULABLE_TAINT,
} from '../../api/well-known.ts';
import type { Context } from '../../apiserver/context.ts';

const TAINT_BY_CONDITION = new Map<string, ReadonlyMap<string, string>>([
  [
    'Ready',
    new Map([
      ['False', NOT_READY_TAINT],
      ['Unknown', UNREACHABLE_TAINT],
    ]),
  ],
  ['MemoryPressure', new Map([['True', MEMORY_PRESSURE_TAINT]])],
  ['DiskPressure', new Map([['True', DISK_PRESSURE_TAINT]])],
  ['PIDPressure', new Map([['True', PID_PRESSURE_TAINT]])],
  ['NetworkUnavailable', new Map([['True', NETWORK_UNAVAILABLE_TAINT]])],
]);

/** The taints that this controller adds, and removes again if anyone else adds them. */
const MANAGED: Partial<Record<TaintEffect, readonly string[]>> = {
  NoSchedule: [...[...TAINT_BY_CONDITION.values()].flatMap((byStatus) => [...byStatus.values()]), UNSCHEDULABLE_TAINT],
  NoExecute: [NOT_READY_TAINT, UNREACHABLE_TAINT],
};

/** The keys of the managed taints that a node has with this effect. */
export function managedTaints({ spec: { taints = [] } }: Node, effect: TaintEffect): string[] {
  return taints
    .filter((taint) => taint.effect === effect && MANAGED[effect]?.includes(taint.key))
    .map(({ key }) => key);
}

/** Makes `keys` the only managed taints with this effect of a node that was just read. */
export function setManagedTaints(
  { api, sim }: Context,
  node: Node,
  effect: TaintEffect,
  keys: readonly string[],
): Node {
  const present = managedTaints(node, effect);
  if (present.length === keys.length && keys.every((key) => present.includes(key))) return node;
  const isStale = (taint: Taint): boolean =>
    taint.effect === effect && present.includes(taint.key) && !keys.includes(taint.key);
  const added = keys
    .filter((key) => !present.includes(key))
    .map((key) => ({ key, effect, timeAdded: formatTime(sim.now) }));
  const taints = [...(node.spec.taints ?? []).filter((taint) => !isStale(taint)), ...added];
  const { taints: _former, ...untainted } = node.spec;
  return api.amend({ ...node, spec: taints.length > 0 ? { ...node.spec, taints } : untainted });
}

/** The NoSchedule taints that mirror a node's conditions and its cordon. */
export function conditionTaints({ spec, status: { conditions = [] } }: Node): string[] {
  const keys: string[] = [];
  for (const { type, status } of conditions) {
    const key = TAINT_BY_CONDITION.get(type)?.get(status);
    if (key) keys.push(key);
  }
  if (spec.unschedulable) keys.push(UNSCHEDULABLE_TAINT);
  return keys;
}
