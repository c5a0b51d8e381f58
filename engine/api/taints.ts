import type { Taint, TaintEffect, Toleration } from './types/index.ts';

/** An empty effect or key on the toleration is a wildcard. */
export function tolerates(toleration: Toleration, taint: Taint): boolean {
  if (toleration.effect && toleration.effect !== taint.effect) return false;
  if (toleration.key && toleration.key !== taint.key) return false;
  return toleration.operator === 'Exists' || (toleration.value ?? '') === (taint.value ?? '');
}

export function isTolerated(taint: Taint, tolerations: readonly Toleration[] = []): boolean {
  for (const toleration of tolerations) if (tolerates(toleration, taint)) return true;
  return false;
}

/** The effects that keep a new pod off a node. */
export const BLOCKING_EFFECTS: readonly TaintEffect[] = ['NoSchedule', 'NoExecute'];

export function findUntoleratedTaint(
  taints: readonly Taint[] | undefined,
  tolerations: readonly Toleration[] | undefined,
  effects: readonly TaintEffect[] = BLOCKING_EFFECTS,
): Taint | undefined {
  for (const taint of taints ?? [])
    if (effects.includes(taint.effect) && !isTolerated(taint, tolerations)) return taint;
  return undefined;
}

/** `key=value:Effect`, as kubectl prints and reads it. */
export function formatTaint({ key, value, effect }: Taint): string {
  return `${key}${value ? `=${value}` : ''}:${effect}`;
}
