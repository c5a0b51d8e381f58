// follows English ce74c9ce3957
import type { Named } from '../../apiserver/departures/causes.ts';
import type { Refuser } from './chain.ts';
import type { CauseWords } from './describe.ts';

/** Each ends in a vowel, so that the particle after it does not depend on the name or the kind. */
const it = ({ kind, name }: Named): string => (kind === 'Pod' ? `${name} 파드` : `${kind} ${name} 오브젝트`);
const owner = ({ kind, name }: Named): string => `${kind} ${name}의 컨트롤러`;
const within = (namespace: string): string => (namespace === 'default' ? '' : ` -n ${namespace}`);
const quoted = (reason?: string, message?: string): string =>
  reason || message ? ` 쿠버네티스 메시지: ${[reason, message?.trim()].filter(Boolean).join(': ')}` : '';

const REFUSERS: Record<Refuser, string> = {
  quota: 'ResourceQuota가 허용하지 않기',
  limitRange: 'LimitRange를 위반하기',
  priorityClass: '지정한 PriorityClass가 없기',
  serviceAccount: '지정한 ServiceAccount가 없기',
  other: 'API 서버가 받아들이지 않았기',
};

const STANDINGS = {
  unmeasured: '아직 사용량 수치가 없었고, 그런 파드가 먼저 축출됩니다.',
  overRequest:
    '요청보다 많이 쓰고 있었습니다. 그런 파드가 먼저 축출되며, 우선순위가 낮은 순, 그다음은 많이 초과한 순입니다.',
  withinRequest: '요청보다 많이 쓴 후보가 없어서, 우선순위가 낮은 순, 그다음은 사용량이 요청에 가까운 순이었습니다.',
};

export const korean: CauseWords = {
  states: {
    gone: '더 이상 존재하지 않습니다.',
    terminating: '삭제되는 중입니다.',
    ended: '종료되었고, 다시 실행되지 않습니다.',
    live: '아직 존재하며, 다음과 같은 일이 있었습니다.',
    successor: '같은 이름의 이전 파드가 있었고, 그 파드는 다음과 같이 사라졌습니다.',
    refused: '생성된 적이 없습니다.',
    short: '파드 일부가 생성되지 않았습니다.',
    whole: '빠진 파드가 없습니다.',
  },
  links: {
    silent: ({ node }) => `${node} 노드가 마지막 하트비트를 보낸 뒤 응답이 끊겼습니다.`,
    notReady: ({ node }) => `${node} 노드가 NotReady가 되었습니다.`,
    tainted: ({ node, taint }) => `${node} 노드에 ${taint} 테인트가 붙었습니다.`,
    taintEviction: ({ object, toleratedSeconds }) =>
      toleratedSeconds > 0
        ? `톨러레이션의 ${toleratedSeconds}초가 다 지나, 테인트 축출 컨트롤러가 ${it(object)}를 삭제했습니다.`
        : `머물 수 있게 해 주는 톨러레이션이 없어, 테인트 축출 컨트롤러가 ${it(object)}를 삭제했습니다.`,
    drained: ({ object, node, isEviction }) =>
      isEviction
        ? `${node} 노드를 드레인하면서 Eviction API로 ${it(object)}를 축출했습니다.`
        : `${node} 노드를 드레인하면서 중단 예산을 확인하지 않고 ${it(object)}를 삭제했습니다.`,
    evicted: ({ object }) => `Eviction API 요청으로 ${it(object)}가 축출되었습니다.`,
    preempted: ({ object, node, by, priorities: [theirs, own] }) =>
      `스케줄러가 ${node} 노드에 ${by} 파드(우선순위 ${theirs})의 자리를 만들려고 ${it(object)}(우선순위 ${own})를 선점했습니다.`,
    memoryEviction: ({ object, node, candidates, tied, standing, priority }) =>
      `${node} 노드의 메모리가 부족해져, kubelet이 파드 ${candidates}개 중 1순위${tied > 1 ? `(${tied}개가 동순위)` : ''}인 ${it(object)}(우선순위 ${priority})를 축출했습니다. ${STANDINGS[standing]}`,
    oomKilled: ({ container, limit, restarts }) =>
      `커널의 OOM 킬러가 메모리 제한이 ${limit ? `${limit}인` : '없는'} ${container} 컨테이너를 종료했습니다. 재시작: ${restarts}회.`,
    rejected: ({ object, reason, message }) =>
      `kubelet이 ${it(object)}의 실행을 거부했습니다.${quoted(reason, message)}`,
    failed: ({ object, reason, message }) => `${it(object)}가 Failed 단계로 끝났습니다.${quoted(reason, message)}`,
    completed: ({ object }) => `${it(object)}가 완료되었습니다. 컨테이너가 종료 코드 0으로 끝났습니다.`,
    scaledDown: ({ object, by, replicas }) =>
      `${it(by)}가 원하는 파드 수가 ${replicas}개여서 ${it(object)}가 삭제되었습니다.`,
    rollout: ({ object, by }) => `${owner(by)}가 다른 파드 템플릿을 롤아웃해 ${it(object)}가 삭제되었습니다.`,
    surplus: ({ object, by }) => `파드가 원하는 수보다 많아, ${owner(by)}가 ${it(object)}를 삭제했습니다.`,
    ineligible: ({ object, by }) =>
      `그 노드에는 더 이상 파드가 필요 없어, ${owner(by)}가 ${it(object)}를 삭제했습니다.`,
    cleared: ({ object, by }) => `${it(object)}가 이미 종료되어 ${owner(by)}가 삭제했습니다.`,
    jobStopped: ({ object, by, reason }) => `${it(by)}가 중단되면서(${reason}) ${it(object)}를 삭제했습니다.`,
    expired: ({ object }) => `${it(object)}가 끝난 뒤 ttlSecondsAfterFinished가 지나 삭제되었습니다.`,
    ownerDeleted: ({ object, after }) => `가비지 컬렉터가 ${it(object)}를 소유자인 ${it(after)}와 함께 삭제했습니다.`,
    namespaceDeleted: ({ object, after }) => `${it(object)}가 ${after.name} 네임스페이스와 함께 삭제되었습니다.`,
    nodeDeleted: ({ object, after }) => `${after.name} 노드가 없어, 파드 가비지 컬렉터가 ${it(object)}를 제거했습니다.`,
    outOfService: ({ object, node }) =>
      `${node} 노드에 out-of-service 테인트가 붙어, 파드 가비지 컬렉터가 ${it(object)}를 강제로 제거했습니다.`,
    tooManyFinished: ({ object }) => `클러스터에 종료된 파드가 너무 많아 ${it(object)}가 제거되었습니다.`,
    staticPodGone: ({ object }) =>
      `kubelet이 그 스태틱 파드를 더 이상 실행하지 않아, 미러인 ${it(object)}를 삭제했습니다.`,
    command: ({ object, isForced }) => `kubectl 명령으로 ${it(object)}를 ${isForced ? '강제로 ' : ''}삭제했습니다.`,
    unrecorded: ({ object }) => `${it(object)}가 삭제되었습니다. 누가 왜 삭제했는지는 기록이 없습니다.`,
    disrupted: ({ object, reason, message }) =>
      `${it(object)}가 삭제되었고, 그 경위는 기록이 없습니다.${quoted(reason, message)}`,
    gone: ({ object }) => `${it(object)}가 API에서 사라졌습니다.`,
    replaced: ({ by, pod }) =>
      by ? `${owner(by)}가 이를 대신할 ${pod} 파드를 만들었습니다.` : `${pod} 파드가 새로 생성되었습니다.`,
    successor: ({ object, node }, namespace) =>
      node
        ? `${it(object)}는 지금 ${node} 노드에 있습니다.`
        : `${it(object)}는 Pending입니다. 이유 확인: why ${object.name}${within(namespace)}`,
    successorLeft: ({ object }, namespace) =>
      `${it(object)}도 그 뒤에 종료되었거나 사라졌습니다. 이유 확인: why ${object.name}${within(namespace)}`,
    bare: () => '소유한 컨트롤러가 없어 대체 파드가 생기지 않습니다.',
    stopping: ({ node }) => `${node} 노드의 kubelet이 컨테이너를 중지할 때까지 Terminating으로 남습니다.`,
    stuck: ({ node }) => `${node} 노드에 중지를 확인해 줄 kubelet이 없어 Terminating으로 남습니다.`,
    heldByFinalizers: ({ finalizers }) => `파이널라이저가 제거될 때까지 남아 있습니다: ${finalizers.join(', ')}.`,
    nameHeld: ({ by }) => `이 파드가 이름을 차지하고 있는 동안에는 ${owner(by)}가 대체 파드를 만들 수 없습니다.`,
    refused: ({ object, refuser, message }) =>
      `${object.kind === 'Pod' ? `${it(object)}를` : `${owner(object)}가 파드를`} 만들지 못했습니다. ${REFUSERS[refuser]} 때문입니다.${quoted(message)}`,
    pods: ({ object, wanted, existing, example }, namespace) =>
      `${it(object)}가 원하는 파드는 ${wanted}개이고, 지금 ${existing}개가 있습니다.${example ? ` 그중 하나 확인: why ${example}${within(namespace)}` : ''}`,
    unplaced: ({ count, example }, namespace) =>
      `파드 ${count}개에 노드가 없습니다. 이유 확인: why ${example}${within(namespace)}`,
    noControllers: () => 'kube-controller-manager가 실행 중이 아니어서 아무도 파드를 만들지 않습니다.',
    unexplained: ({ object }, namespace) =>
      `거부된 기록은 없습니다. 무엇을 기다리는지 확인: kubectl describe ${object.kind.toLowerCase()} ${object.name}${within(namespace)}`,
  },
};
