import { sameValue } from '#engine/api/objects.ts';
import { findUntoleratedTaint } from '#engine/api/taints.ts';
import type { PodSpec } from '#engine/api/types/index.ts';
import { ZONE_LABEL } from '#engine/api/well-known.ts';
import type { Decision } from '#engine/scheduler/decision.ts';
import type { Inspection } from '../kit/index.ts';

export type Rule = 'none' | 'anti' | 'spread' | 'honor';

/** The Deployment `web`, as far as the view does not show it. */
export interface Survey {
  /** Missing once the Deployment is deleted. */
  readonly replicas?: number;
  /** Missing if the reader has written a rule of their own. */
  readonly rule?: Rule;
  /** The nodes that `nodeTaintsPolicy: Honor` leaves out of the count. */
  readonly uncounted: readonly string[];
  /** What the scheduler makes of one more replica. */
  readonly next?: Decision;
}

const TERM = { topologyKey: ZONE_LABEL, labelSelector: { matchLabels: { app: 'web' } } };
const CONSTRAINT = { ...TERM, maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule' };
/** Each rule's `affinity` and `topologySpreadConstraints`, as in its manifest. */
const RULES: Record<Rule, unknown> = {
  none: [{}, []],
  anti: [{ podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [TERM] } }, []],
  spread: [{}, [CONSTRAINT]],
  honor: [{}, [{ ...CONSTRAINT, nodeTaintsPolicy: 'Honor' }]],
};

function ruleOf({ affinity = {}, topologySpreadConstraints = [], nodeSelector }: PodSpec): Rule | undefined {
  if (nodeSelector) return undefined;
  return (Object.keys(RULES) as Rule[]).find((rule) => sameValue(RULES[rule], [affinity, topologySpreadConstraints]));
}

export async function inspect({ cluster, run }: Inspection): Promise<Survey> {
  const deployment = cluster.store.get('Deployment', 'web', 'default');
  if (!deployment) return { uncounted: [] };
  const { replicas = 1, template } = deployment.spec;
  const { topologySpreadConstraints, tolerations } = template.spec;
  const honorsTaints = topologySpreadConstraints?.some(({ nodeTaintsPolicy }) => nodeTaintsPolicy === 'Honor');
  const uncounted = cluster.store
    .list('Node')
    .filter(({ spec }) => honorsTaints && findUntoleratedTaint(spec.taints, tolerations))
    .map(({ metadata }) => metadata.name);

  const fork = cluster.fork();
  await run(fork, `kubectl scale deployment web --replicas=${replicas + 1}`);
  const before = cluster.store.all('Pod');
  const added = [...fork.store.all('Pod')].find(([key, pod]) => !before.has(key) && pod.metadata.labels?.app === 'web');
  return { replicas, rule: ruleOf(template.spec), uncounted, next: added && fork.scheduler.decisionFor(added[1]) };
}
