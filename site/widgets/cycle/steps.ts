import type { PodView } from '../kit/index.ts';

export const STEPS = ['queue', 'filter', 'score', 'bind', 'start'] as const;
export type Step = (typeof STEPS)[number];

/** False too for a pod that the scheduler failed to place, and that was then bound by hand. */
export function wasScheduled({ node, decision }: PodView): boolean {
  return node !== undefined && decision?.selected === node;
}

/** The steps that a pod has really been through, in order. The last is where it is now. */
export function stepsTaken(pod: PodView): Step[] {
  if (!pod.node) return pod.decision ? ['queue', 'filter'] : ['queue'];
  const steps: Step[] = wasScheduled(pod) ? ['queue', 'filter', 'score', 'bind'] : ['bind'];
  return ['Pending', 'ContainerCreating'].includes(pod.status) ? steps : [...steps, 'start'];
}

/** A pod as it was at one of its steps. */
export function podAt(pod: PodView, step: Step): PodView {
  if (step === stepsTaken(pod).at(-1)) return pod;
  const waiting = { ...pod, status: 'Pending', isReady: false };
  return step === 'bind' ? waiting : { ...waiting, node: undefined };
}
