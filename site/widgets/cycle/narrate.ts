import { isRejected } from '#engine/scheduler/decision.ts';
import type { ClusterView, PodView } from '../kit/index.ts';
import { type Step, wasScheduled } from './steps.ts';
import type { Words } from './strings.ts';

/** The sentence on what happened to a pod at one step. */
export function narrate(view: ClusterView, pod: PodView, step: Step, { status: say }: Words): string {
  const { name, node, decision, status } = pod;
  if (!node) {
    if (step === 'filter') return say.noFit(name);
    if (!view.running['kube-scheduler']) return say.off(name);
    return decision ? say.queued(name) : say.unseen(name);
  }
  const verdicts = decision?.nodes ?? [];
  const fit = verdicts.filter((verdict) => !isRejected(verdict)).length;
  switch (step) {
    case 'queue':
      return say.queued(name);
    case 'filter':
      return say.filtered(name, fit, verdicts.length);
    case 'score':
      if (fit === 1) return say.unscored(node);
      return decision?.best.length === 1 ? say.scored(node) : say.tied(node);
    case 'bind':
      if (!view.nodes.some((each) => each.name === node)) return say.noSuchNode(name, node);
      return wasScheduled(pod) ? say.bound(name, node) : say.byHand(name, node);
    case 'start':
      if (status === 'Running') return say.started(name, node);
      return status.startsWith('OutOf') ? say.refused(name, node, status) : say.other(name, node, status);
  }
}
