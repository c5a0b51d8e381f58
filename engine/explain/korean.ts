// follows English caef15e1ddd5
import { formatTaint } from '../api/taints.ts';
import type { Requirement } from '../api/types/index.ts';
import type { PreemptionRival } from '../scheduler/decision.ts';
import type { ExplainWords } from './english.ts';
import type { Obstacles } from './types.ts';

const MAX_NAMES = 4;

function some(names: readonly string[]): string {
  const more = names.length - MAX_NAMES;
  return more > 0 ? `${names.slice(0, MAX_NAMES).join(', ')} 외 ${more}개` : names.join(', ');
}

const pairs = (map: Readonly<Record<string, string>>): string =>
  Object.entries(map)
    .map((entry) => entry.join('='))
    .join(', ');
const rule = ({ key, operator, values }: Requirement): string =>
  `${key} ${operator}${values ? ` [${values.join(', ')}]` : ''}`;
/** Always ends in 파드, so that the particle after it does not depend on the selector. */
const matching = (selector: string): string =>
  selector === '{}'
    ? '임의의 레이블을 가진 파드'
    : selector === 'null'
      ? '(labelSelector가 없어 어느 것도 일치하지 않는) 대상 파드'
      : `${selector} 파드`;

const unmet =
  (whose: string) =>
  ({ term, terms, requirement }: Obstacles['nodeAffinity']): string => {
    const subject =
      terms > 1
        ? `${whose} 노드 어피니티의 ${term + 1}번째 항(${terms}개 중 하나만 만족하면 됨)이`
        : `${whose} 노드 어피니티의 항이`;
    return requirement
      ? `${subject} ${rule(requirement)} 조건을 요구합니다.`
      : `${subject} 비어 있어 어느 노드와도 일치하지 않습니다.`;
  };

const LOST_ON: Record<PreemptionRival['lostOn'], string> = {
  violations: '중단 예산 위반이 더 많음',
  highestPriority: '우선순위가 더 높은 선점 대상이 있음',
  prioritySum: '선점 대상이 더 많거나 우선순위 합이 더 큼',
  victimCount: '선점 대상이 더 많음',
  startTime: '선점 대상이 더 오래 실행됨',
  chance: '동점이라 무작위로 결정',
};

export const korean: ExplainWords = {
  obstacles: {
    cordoned: () => '노드가 cordon되어 있습니다.',
    taint: ({ taint }) => `파드에 ${formatTaint(taint)} 테인트에 대한 톨러레이션이 없습니다.`,
    nodeSelector: ({ key, value, here }) => {
      const found = !here
        ? '노드에는 없습니다'
        : here.found === undefined
          ? `노드에는 ${key} 레이블이 없습니다`
          : `노드의 레이블은 ${key}=${here.found}입니다`;
      return `파드의 nodeSelector는 ${key}=${value} 레이블을 요구하는데, ${found}.`;
    },
    nodeAffinity: unmet('파드에 지정된'),
    addedAffinity: unmet('스케줄러 프로파일에 지정된'),
    hostPort: ({ port, protocol, here }) =>
      `${port}/${protocol} 호스트 포트는 이미 ${here ? `${some(here.pods)} 파드가 ` : ''}사용 중입니다.`,
    resource: ({ resource, requested, here }) =>
      `파드의 ${resource} 요청은 ${requested}인데, 요청되지 않고 남은 양은 ${here.free === '0' ? '없습니다' : `최대 ${here.free}입니다`}.`,
    podCount: ({ here }) => `노드의 파드 수가 한도${here ? `(${here.limit}개)` : ''}에 도달했습니다.`,
    spreadLabel: ({ topologyKey }) => `파드를 ${topologyKey} 기준으로 분배해야 하는데, 노드에 그 레이블이 없습니다.`,
    spread: ({ topologyKey, selector, maxSkew, here }) =>
      `여기에 배치하면 ${topologyKey} 기준으로 ${matching(selector)}의 스큐가 ${here?.skew === undefined ? '너무 커지는데' : `${here.skew}인데`}, maxSkew는 ${maxSkew}입니다.`,
    podAffinity: ({ rules }) =>
      `파드의 어피니티는 ${rules.map(({ selector, topologyKey }) => `같은 ${topologyKey} 안의 ${matching(selector)}`).join('이면서 ')}를 요구합니다. 그런 파드가 없습니다.`,
    podAntiAffinity: ({ selector, topologyKey }) =>
      `파드의 안티-어피니티는 같은 ${topologyKey} 안에 ${matching(selector)}가 있는 것을 금지하는데, 그런 파드가 있습니다.`,
    repelled: ({ selector, topologyKey, here }) =>
      `${here ? some(here.pods) : '다른'} 파드의 안티-어피니티 때문에 ${matching(selector)}는 이 ${topologyKey} 안에 들어올 수 없습니다.`,
    reserved: () => '이 노드에 지명된, 우선순위가 같거나 더 높은 파드를 위해 비워 둔 자리입니다.',
  },
  blockers: {
    gates: ({ gates }) =>
      `스케줄링 게이트가 제거될 때까지 어느 스케줄러도 이 파드를 보지 않습니다: ${gates.join(', ')}.`,
    unknownScheduler: ({ scheduler }) =>
      `"${scheduler}" 스케줄러를 지정했는데, 그 이름으로 실행 중인 스케줄러가 없습니다.`,
    schedulerDown: () => 'kube-scheduler가 실행 중이 아니어서 아무도 배치를 시도하지 않습니다.',
    noProfile: ({ scheduler }) =>
      `kube-scheduler는 실행 중이지만, 실제로 스케줄링을 맡은 인스턴스에는 "${scheduler}" 프로파일이 없습니다.`,
    customScheduler: ({ scheduler }) => `자체 규칙을 가진 "${scheduler}" 스케줄러가 결정합니다.`,
    brokenProfile: ({ scheduler, error }) => `"${scheduler}" 프로파일이 배치 시도를 끝내지 못합니다: ${error}`,
    noNodes: () => '클러스터에 노드가 없습니다.',
    imported: ({ recorded }) =>
      recorded
        ? `시뮬레이터라면 배치했을 파드입니다. 즉 원인이 시뮬레이션되지 않아 해결책을 시험할 수 없습니다. 실제 스케줄러의 메시지: ${recorded}`
        : '시뮬레이터라면 배치했을 파드입니다. 덤프를 뜰 당시 실제 스케줄러는 아직 배치를 시도하지 않았습니다.',
  },
  edits: {
    uncordon: ({ node }) => `${node} 노드를 uncordon합니다.`,
    untaint: ({ node, taint }) => `${node} 노드에서 ${formatTaint(taint)} 테인트를 제거합니다.`,
    label: ({ node, key, value }) => `${node} 노드에 ${key}=${value} 레이블을 붙입니다.`,
    unlabel: ({ node, key }) => `${node} 노드에서 ${key} 레이블을 제거합니다.`,
    deletePod: ({ pod }) => `${pod} 파드를 삭제합니다.`,
    tolerate: ({ taint }) => `${formatTaint(taint)} 테인트에 대한 톨러레이션을 추가합니다.`,
    dropSelector: ({ key }) => `nodeSelector에서 ${key} 키를 뺍니다.`,
    dropRequirement: ({ requirement }) =>
      requirement ? `노드에 요구하던 ${rule(requirement)} 조건을 뺍니다.` : '필수 노드 어피니티를 제거합니다.',
    dropHostPort: ({ port }) => `${port}번 호스트 포트 지정을 뺍니다.`,
    request: ({ resource, from, to }) =>
      `${resource} 요청을 ${from}에서 ${to}까지 낮춥니다(파드에 그 정도로 충분한 경우).`,
    maxSkew: ({ topologyKey, to }) => `${topologyKey} 기준 maxSkew를 ${to}까지 올립니다.`,
    softenSpread: ({ topologyKey }) => `${topologyKey} 기준 분배를 선호 조건으로 바꿉니다.`,
    softenAffinity: () => '파드 어피니티를 선호 조건으로 바꿉니다.',
    softenAntiAffinity: ({ selector }) => `${matching(selector)}에 대한 안티-어피니티를 선호 조건으로 바꿉니다.`,
    ungate: () => '스케줄링 게이트를 제거합니다.',
    defaultScheduler: () => '기본 스케줄러를 사용합니다.',
  },
  actions: {
    wait: () => '기다립니다. 아무것도 바꾸지 않아도 2분 안에 노드가 정해집니다.',
    startScheduler: () =>
      'kube-scheduler를 기본 프로파일로 시작합니다. kubeadm이라면 /etc/kubernetes/manifests/kube-scheduler.yaml을 확인하세요.',
    startKubelet: ({ node }) => `${node} 노드의 kubelet을 시작합니다.`,
    reconnect: ({ node }) => `${node} 노드를 네트워크에 다시 연결합니다.`,
    addNode: ({ count, allocatable, labels }) =>
      `${pairs(labels) ? `${pairs(labels)} 레이블이 있고 ` : ''}할당 가능량이 ${count === 1 ? '' : '각각 '}${pairs(allocatable)}인 노드를 ${count}개 추가합니다.`,
  },
  notes: {
    mirror: ({ node }) =>
      `${node} 노드의 kubelet이 파일을 읽어 실행하는 스태틱 파드의 미러입니다. 스케줄러는 관여하지 않았습니다.`,
    unrecorded: ({ node }) =>
      `${node} 노드에 있지만 스케줄러가 골랐다는 기록은 없습니다. 매니페스트나 Binding으로 nodeName이 지정되었거나, 가져온 파드이거나, 클러스터가 아주 커서 기록이 버려진 경우입니다.`,
    untried: () => '스케줄러가 아직 배치를 시도하지 않았습니다.',
    held: () => '클러스터를 가져올 때 Pending이었고, 그대로 유지됩니다.',
  },
  decision: {
    error: '스케줄러가 오류로 실패했습니다.',
    none: '적합한 노드가 없습니다.',
    preempting: (node) => `아직 적합한 노드가 없습니다. ${node} 노드의 파드를 선점했습니다.`,
    tie: (node, count) => `동점인 노드 ${count}개 중 무작위로 고른 ${node} 노드에 바인딩되었습니다.`,
    highest: (node) => `점수가 가장 높은 ${node} 노드에 바인딩되었습니다.`,
    nominated: (node) => `미리 자리를 비워 둔 ${node} 노드에 바인딩되었습니다.`,
    only: (node) => `유일하게 적합한 ${node} 노드에 바인딩되었습니다. 그래서 점수는 매기지 않았습니다.`,
    verdicts: { rejected: '탈락', chosen: '선택됨', tied: '동점', fits: '적합' },
    score: (total) => `${total}점`,
    skipped: (count) => `나머지 노드 ${count}개는 살펴보지 않았습니다.`,
    unlisted: (count) => `나머지 노드 ${count}개는 표시하지 않습니다.`,
    preempted: ({ node, victims, violations }) =>
      `${node} 노드에서 선점됨: ${victims.join(', ')}${violations > 0 ? ' (중단 예산 위반을 감수함)' : ''}`,
    passedOver: ({ node, victims, lostOn }) => `${node} 노드는 선택 안 됨: ${victims.join(', ')} (${LOST_ON[lostOn]})`,
    says: (message) => `쿠버네티스 메시지: ${message}`,
  },
  custom: {
    failed: (scheduler) => `${scheduler} 스케줄러가 실패해서 파드는 Pending으로 남습니다.`,
    halted: '코드를 고칠 때까지 어떤 파드도 배치하지 않습니다.',
    none: (scheduler, message) => `${scheduler} 스케줄러가 노드를 고르지 않았습니다: ${message}`,
    leastUsage: (node, scheduler) =>
      `${scheduler} 스케줄러가 ${node} 노드에 바인딩했습니다. CPU와 메모리 사용률의 합을 더 낮게 보고한 워커가 없습니다.`,
    picked: (node, scheduler) => `${scheduler} 스케줄러가 ${node} 노드에 바인딩했습니다. pick이 반환한 노드입니다.`,
    tie: (node, scheduler, count) =>
      `${scheduler} 스케줄러가 동점인 노드 ${count}개 중에서 무작위로 고른 ${node} 노드에 바인딩했습니다.`,
    highest: (node, scheduler) => `${scheduler} 스케줄러가 점수가 가장 높은 ${node} 노드에 바인딩했습니다.`,
    only: (node, scheduler) => `${scheduler} 스케줄러가 filter를 유일하게 통과한 ${node} 노드에 바인딩했습니다.`,
    filtered: 'filter가 false를 반환함',
    passedOver: '선택되지 않음',
    sum: (cpu, memory, total) => `CPU ${cpu} + 메모리 ${memory} = ${total}`,
  },
  headings: {
    obstacles: '지금 배치를 막는 모든 것',
    fixes: '해결책(각각 클러스터 복사본에서 시험함)',
    advice: 'kubectl 밖의 해결책(역시 시험함)',
  },
  nodes: (names) => (names.length > MAX_NAMES ? `노드 ${names.length}개(${some(names)})` : some(names)),
  otherNodes: (count) => `나머지 노드 ${count}개`,
  onNodes: (count, obstacle) => `노드 ${count}개: ${obstacle}`,
  fits: '파드를 막는 규칙이 없습니다.',
  noFix: '시험해 본 어떤 변경으로도 파드가 실행되지 않습니다.',
  target: ({ kind, name }, recreates) => {
    if (kind === 'Pod') return recreates ? '파드를 다시 만듭니다.' : '파드를 다시 만들지 않고 변경합니다.';
    return recreates
      ? `${kind} ${name} 오브젝트를 다시 만들므로 처음부터 다시 시작합니다.`
      : `${kind} ${name}의 템플릿이 바뀝니다.`;
  },
  inferred: ({ kind }) => `해당 ${kind} 오브젝트는 이 클러스터에 없어 파드에서 추정했습니다.`,
  runs: (node) => `그러면 파드가 ${node} 노드에서 실행됩니다.`,
  doesNotStart: (node) => `그러면 파드가 ${node} 노드로 가지만, 컨테이너는 시작되지 않습니다.`,
  nothingMoves: '다른 파드는 움직이지 않습니다.',
  moves: {
    placed: (pods) => `함께 배치됨: ${some(pods)}.`,
    preempted: (pods) => `선점됨: ${some(pods)}.`,
    replaced: (pods) => `새 파드로 교체됨: ${some(pods)}.`,
    removed: (pods) => `중지됨: ${some(pods)}.`,
    pending: (pods) => `Pending으로 남음: ${some(pods)}.`,
  },
};
