import type { Context } from '../apiserver/context.ts';

/** Starts what kube-controller-manager runs. */
export function startControllers(_context: Context): void {}
