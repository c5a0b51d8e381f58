import type { Lane, Milestone, States } from './history.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const lanes: { [L in Lane]: { name: string; states: Record<States[L], string> } } = {
  heartbeat: { name: 'Heartbeat', states: { beating: 'every 10 s', silent: 'silent' } },
  node: { name: 'Node', states: { ready: 'Ready', notReady: 'NotReady', deleted: 'deleted' } },
  taints: {
    name: 'Taints',
    states: { none: 'none', noSchedule: 'NoSchedule', noExecute: 'NoExecute', both: 'NoSchedule + NoExecute' },
  },
  pod: {
    name: 'Pod',
    states: { ready: 'ready', notReady: 'not ready', evicted: 'Terminating', deleted: 'Terminating', gone: 'gone' },
  },
  endpoints: {
    name: 'Service endpoints',
    states: { old: 'first pod', none: 'none ready', new: 'new pod', both: 'old and new pods' },
  },
  replacement: {
    name: 'Replacement',
    states: { none: 'none', pending: 'Pending', starting: 'not ready', ready: 'ready' },
  },
};

const milestones: Record<Milestone['name'], string> = {
  silent: 'Heartbeats stop',
  notReady: 'Node NotReady',
  tainted: 'NoExecute taint',
  evicted: 'Pod evicted',
  replaced: 'Replacement ready',
  back: 'Heartbeats resume',
  untainted: 'Taints removed',
  gone: 'Old pod gone',
};

const en = {
  title: 'A node fails',
  unplug: 'Unplug the node',
  next: 'Next event',
  toleration: 'The pod’s toleration (rewinds to 0:00)',
  seconds: (seconds: number) => `${seconds} s`,
  forever: 'For ever',
  events: 'Events',
  noEvents: 'Unplug the node, and each step that follows is listed here.',
  countdown: (left: string) => `evicted in ${left}`,
  stillRunning: 'its container still runs',
  lanes,
  milestones,
  status: {
    healthy: 'All is well. The node sends a heartbeat every 10 s, and the Service sends requests to its pod.',
    silent:
      'The heartbeats have stopped, but the node still counts as Ready. The Service goes on sending requests to a pod on a silent node.',
    notReady:
      'The silence has lasted too long. The node is NotReady and takes no new pods. Its pod is marked not ready, so the Service stops using it.',
    tainted:
      'The node is NotReady, so the Service stops using its pod. The NoExecute taint starts a countdown. Until it ends, the pod still counts as a replica, and nothing replaces it.',
    forever: 'The pod tolerates the NoExecute taint for ever. It is never evicted, so it is never replaced.',
    evicted: 'The toleration has run out, and the pod is deleted. Only now does the ReplicaSet ask for a new one.',
    replaced:
      'The replacement is ready, and the Service has a pod again. The old pod stays Terminating, because its kubelet has not heard.',
    back: 'The kubelet is reporting again. The taints go at the controller’s next check, within 5 s.',
    recovered: 'The node came back in time. The taints are gone, and the same pod is serving again.',
    stopping: 'The kubelet is back, too late. It learns that its pod was deleted, and stops the container.',
    gone: 'The old pod is gone. The replacement stays where it is: nothing moves pods back.',
    other: 'The node or its first pod has been deleted. Reset to see the failure from the start.',
  },
  lab: { title: 'The node failure script', open: 'Open a terminal to paste it into' },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
