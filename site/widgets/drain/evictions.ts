import type { ClusterView, CommandResult, PodView } from '../kit/index.ts';

export const NODE = 'node01';

export type Answer = 'unasked' | 'allowed' | 'refused' | 'waiting' | 'gone';

export interface Eviction {
  readonly pod: PodView;
  readonly answer: Answer;
}

export const isWeb = ({ namespace, labels }: PodView): boolean => namespace === 'default' && labels.app === 'web';

export const webPodsOnNode = ({ pods }: ClusterView): PodView[] =>
  pods.filter((pod) => isWeb(pod) && pod.node === NODE);

/** What the latest drain printed about each web pod on the node. The opening's pods keep their rows when they are gone. */
export function evictionsOf(view: ClusterView, opening: ClusterView, last: readonly CommandResult[]): Eviction[] {
  const output = last.map((result) => result.output).join('');
  const present = webPodsOnNode(view);
  const isCordoned = view.nodes.some(({ name, isCordoned }) => name === NODE && isCordoned);

  function answerTo({ uid, name }: PodView): Answer {
    if (output.includes(`pod/${name} evicted`)) return 'allowed';
    if (!present.some((pod) => pod.uid === uid && !pod.isTerminating)) return 'gone';
    if (output.includes(`pods/"${name}" -n "default" (will retry`)) return 'refused';
    return isCordoned ? 'waiting' : 'unasked';
  }

  const pods = new Map([...webPodsOnNode(opening), ...present].map((pod) => [pod.uid, pod]));
  return [...pods.values()]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((pod) => ({ pod, answer: answerTo(pod) }));
}
