import type { Named } from '../../apiserver/departures/causes.ts';
import type { Refuser } from './chain.ts';
import type { CauseWords } from './describe.ts';

const it = ({ kind, name }: Named): string => (kind === 'Pod' ? name : `${kind} ${name}`);
const pods = (count: number): string => (count === 1 ? '1 pod' : `${count} pods`);
const within = (namespace: string): string => (namespace === 'default' ? '' : ` -n ${namespace}`);
const quoted = (reason?: string, message?: string): string =>
  reason || message ? ` Kubernetes says: ${[reason, message?.trim()].filter(Boolean).join(': ')}` : '';

const REFUSERS: Record<Refuser, string> = {
  quota: 'a ResourceQuota does not allow it',
  limitRange: 'it breaks a LimitRange',
  priorityClass: 'its PriorityClass does not exist',
  serviceAccount: 'its ServiceAccount does not exist',
  other: 'the API server would not accept it',
};

const STANDINGS = {
  unmeasured: 'It had no usage figures yet, and such pods go first.',
  overRequest: 'It used more than it requested. Such pods go first: lowest priority, then furthest over.',
  withinRequest:
    'No candidate used more than it requested, so the order was lowest priority, then nearest to its request.',
};

export const english: CauseWords = {
  states: {
    gone: 'It no longer exists.',
    terminating: 'It is being deleted.',
    ended: 'It has ended, and will not run again.',
    live: 'It still exists, and this has happened to it.',
    successor: 'It has the name of an earlier pod, which went like this.',
    refused: 'It was never created.',
    short: 'Some of its pods have not been created.',
    whole: 'None of its pods is missing.',
  },
  links: {
    silent: ({ node }) => `${node} sent its last heartbeat, and went silent.`,
    notReady: ({ node }) => `${node} became NotReady.`,
    tainted: ({ node, taint }) => `${node} got the taint ${taint}.`,
    taintEviction: ({ object, toleratedSeconds }) =>
      toleratedSeconds > 0
        ? `The pod's toleration of ${toleratedSeconds} s ran out, so the taint eviction controller deleted ${it(object)}.`
        : `The pod had no toleration that let it stay, so the taint eviction controller deleted ${it(object)}.`,
    drained: ({ object, node, isEviction }) =>
      isEviction
        ? `A drain of ${node} evicted ${it(object)} through the Eviction API.`
        : `A drain of ${node} deleted ${it(object)}, without asking any disruption budget.`,
    evicted: ({ object }) => `A request to the Eviction API evicted ${it(object)}.`,
    preempted: ({ object, node, by, priorities: [theirs, own] }) =>
      `The scheduler preempted ${it(object)} (priority ${own}) to make room on ${node} for ${by} (priority ${theirs}).`,
    memoryEviction: ({ object, node, candidates, tied, standing, priority }) =>
      `${node} ran low on memory, and its kubelet evicted ${it(object)} (priority ${priority}), which ranked first of ${pods(candidates)}${tied > 1 ? `, in a tie between ${tied}` : ''}. ${STANDINGS[standing]}`,
    oomKilled: ({ container, limit, restarts }) =>
      `The kernel's OOM killer ended the container ${container}, which has ${limit ? `a memory limit of ${limit}` : 'no memory limit'}. Restarts: ${restarts}.`,
    rejected: ({ object, reason, message }) => `The kubelet refused to run ${it(object)}.${quoted(reason, message)}`,
    failed: ({ object, reason, message }) => `${it(object)} ended in the phase Failed.${quoted(reason, message)}`,
    completed: ({ object }) => `${it(object)} completed: its containers exited with 0.`,
    scaledDown: ({ object, by, replicas }) => `${it(by)} wanted only ${pods(replicas)}, so ${it(object)} was deleted.`,
    rollout: ({ object, by }) => `${it(by)} rolled out another pod template, so ${it(object)} was deleted.`,
    surplus: ({ object, by }) => `${it(by)} had more pods than it wanted, and deleted ${it(object)}.`,
    ineligible: ({ object, by }) => `${it(by)} no longer wanted a pod on that node, and deleted ${it(object)}.`,
    cleared: ({ object, by }) => `${it(by)} deleted ${it(object)}, because it had ended.`,
    jobStopped: ({ object, by, reason }) => `${it(by)} stopped (${reason}), and deleted ${it(object)}.`,
    expired: ({ object }) => `${it(object)} had finished and its ttlSecondsAfterFinished ran out, so it was deleted.`,
    ownerDeleted: ({ object, after }) =>
      `The garbage collector deleted ${it(object)} along with its owner, ${it(after)}.`,
    namespaceDeleted: ({ object, after }) => `${it(object)} was deleted along with its namespace, ${after.name}.`,
    nodeDeleted: ({ object, after }) =>
      `There was no ${it(after)}, so the pod garbage collector removed ${it(object)}.`,
    outOfService: ({ object, node }) =>
      `${node} was tainted as out of service, so the pod garbage collector removed ${it(object)} by force.`,
    tooManyFinished: ({ object }) => `The cluster held too many finished pods, so ${it(object)} was removed.`,
    staticPodGone: ({ object }) => `The kubelet no longer ran that static pod, and deleted its mirror, ${it(object)}.`,
    command: ({ object, isForced }) => `A kubectl command deleted ${it(object)}${isForced ? ' by force' : ''}.`,
    unrecorded: ({ object }) => `${it(object)} was deleted. There is no record of who did that, or why.`,
    disrupted: ({ object, reason, message }) =>
      `${it(object)} was deleted, and there is no record of what led to that.${quoted(reason, message)}`,
    gone: ({ object }) => `${it(object)} disappeared from the API.`,
    replaced: ({ by, pod }) => (by ? `${it(by)} created ${pod} in its place.` : `A new pod named ${pod} was created.`),
    successor: ({ object, node }, namespace) =>
      node
        ? `${it(object)} is now on ${node}.`
        : `${it(object)} is Pending. Ask: why ${object.name}${within(namespace)}`,
    successorLeft: ({ object }, namespace) =>
      `${it(object)} has since ended or gone too. Ask: why ${object.name}${within(namespace)}`,
    bare: () => 'No controller owns it, so nothing replaces it.',
    stopping: ({ node }) => `It stays Terminating until the kubelet on ${node} has stopped its containers.`,
    stuck: ({ node }) => `It stays Terminating, because no kubelet on ${node} can confirm that it has stopped.`,
    heldByFinalizers: ({ finalizers }) => `It stays until its finalizers are removed: ${finalizers.join(', ')}.`,
    nameHeld: ({ by }) => `${it(by)} cannot replace it while it still holds its name.`,
    refused: ({ object, refuser, message }) =>
      `${object.kind === 'Pod' ? `${it(object)} could not be created` : `${it(object)} could not create a pod`}, because ${REFUSERS[refuser]}.${quoted(message)}`,
    pods: ({ object, wanted, existing, example }, namespace) =>
      `${it(object)} wants ${pods(wanted)}, and has ${existing}.${example ? ` For one of them, ask: why ${example}${within(namespace)}` : ''}`,
    unplaced: ({ count, example }, namespace) =>
      `${pods(count)} ${count === 1 ? 'has' : 'have'} no node. Ask: why ${example}${within(namespace)}`,
    noControllers: () => 'kube-controller-manager is not running, so nothing creates them.',
    unexplained: ({ object }, namespace) =>
      `No refusal is on record. See what it waits for with: kubectl describe ${object.kind.toLowerCase()} ${object.name}${within(namespace)}`,
  },
};
