import type { Topic } from './id.ts';
import type { PredictDrill, SituationId } from './types.ts';
import { podOf, type Spec, World } from './world.ts';

/** The columns that can be shown of the workers' pods. */
const POD_COLUMNS = {
  APP: '.metadata.labels.app',
  CPU: '.spec.containers[0].resources.requests.cpu',
  MEMORY: '.spec.containers[0].resources.requests.memory',
  PRIORITY: '.spec.priority',
  LIMITS: '.spec.containers[0].resources.limits',
  TOLERATES: '.spec.tolerations[0].key',
  SECONDS: '.spec.tolerations[0].tolerationSeconds',
};

/** The world of a `predict` drill. Unless a situation says otherwise, `spec` is applied as a pod. */
export class Scene extends World {
  question: PredictDrill['question']['key'] = 'lands';
  kind: 'Pod' | 'DaemonSet' = 'Pod';
  /** What is run in place of applying the manifest. */
  run?: string[];
  wait = 2;
  readonly shownLabels: string[] = [];
  readonly shownColumns = new Set<keyof typeof POD_COLUMNS>();
  readonly looks = new Set<string>();

  /** Puts a pod on a node, and has these columns of it shown. */
  reside(node: string, name: string, spec: Spec, columns: (keyof typeof POD_COLUMNS)[], metadata: object = {}): void {
    const pod = podOf(
      `${name}-${node.slice(-1)}`,
      { ...spec, nodeName: node },
      { labels: { app: name.replace(/-\w$/, '') }, ...metadata },
    );
    this.objects.push(pod);
    for (const column of columns) this.shownColumns.add(column);
  }

  taint(node: string, taint: string): void {
    this.later.push(`kubectl taint node ${node} ${taint}`);
    this.looks.add(
      `kubectl get nodes -o custom-columns='NAME:.metadata.name,TAINT:.spec.taints[*].key,VALUE:.spec.taints[*].value,EFFECT:.spec.taints[*].effect'`,
    );
  }

  /** The commands that show all that the answer depends on. */
  given(): string {
    const columns = [...this.shownColumns].map((name) => `,${name}:${POD_COLUMNS[name]}`).join('');
    const pods = `kubectl get pods --sort-by=.spec.nodeName -o custom-columns='NAME:.metadata.name,NODE:.spec.nodeName${columns}'`;
    const labels = this.shownLabels.length > 0 ? ` -L ${[...new Set(this.shownLabels)].join(',')}` : '';
    return [`kubectl get nodes${labels}`, ...this.looks, ...(columns ? [pods] : [])].join('\n');
  }
}

export interface Situation {
  readonly id: SituationId;
  readonly topic: Topic;
  /** Two situations that share one of these are never mixed. */
  readonly slots?: readonly string[];
  /** It is the whole drill, which grows with the level by having more workers. */
  readonly isSolo?: boolean;
  /** It only ever opens a drill, and is not mixed into another. */
  readonly leads?: boolean;
  stage(scene: Scene): void;
}
