import { sameValue } from './objects.ts';
import type { Condition, Time } from './types/index.ts';

interface HasConditions {
  status: { conditions?: Condition[] };
}

export function findCondition(object: HasConditions, type: string): Condition | undefined {
  return object.status.conditions?.find((condition) => condition.type === type);
}

export function isConditionTrue(object: HasConditions, type: string): boolean {
  return findCondition(object, type)?.status === 'True';
}

/** Adds or replaces a condition. Its transition time moves only with its status; no change returns the same list. */
export function withCondition(conditions: Condition[] | undefined, condition: Condition, now: Time): Condition[] {
  const old = conditions?.find(({ type }) => type === condition.type);
  const lastTransitionTime = old?.status === condition.status ? old.lastTransitionTime : now;
  const next = Object.assign({}, condition, { lastTransitionTime });
  if (!conditions || !old) return [...(conditions ?? []), next];
  return sameValue(old, next) ? conditions : conditions.map((each) => (each === old ? next : each));
}
