// follows English 01913a298fb5
import type { Words } from './strings.ts';

const list = (names: readonly string[]): string => names.join(', ');

export const ko: Words = {
  title: '테인트 대 톨러레이션',
  recreate: '파드 다시 만들기',
  close: (node) => `${node} 닫기`,
  wait: (seconds) => `${seconds}초 기다리기`,
  time: '시간',
  caption: (node) => `테인트를 켜면 ${node} 노드에 추가됩니다`,
  corner: '파드와 톨러레이션',
  noToleration: '톨러레이션 없음',
  anyKey: '모든 키',
  anyValue: '모든 값',
  anyEffect: '모든 이펙트',
  none: '없음',
  gone: '사라짐',
  seconds: (seconds) => `${seconds}초`,
  countdown: (seconds) => `${seconds}초 뒤 축출`,
  mark: (pod) => `${pod} 파드 축출`,
  cell: {
    tolerated: '허용',
    limited: (seconds) => `${seconds}초간`,
    PreferNoSchedule: '회피',
    NoSchedule: '차단',
    NoExecute: '축출',
    label: (pod, taint, verdict) => `${pod} 대 ${taint}: ${verdict}`,
  },
  comparison: {
    hint: '칸을 선택하면 그 칸의 톨러레이션과 테인트를 비교합니다.',
    title: (pod, taint) => `${pod} 대 ${taint}`,
    nothing: '이 파드에는 비교할 톨러레이션이 없습니다.',
    matches: (wanted, found) => `${wanted} 대 ${found}: 일치`,
    differs: (wanted, found) => `${wanted} 대 ${found}: 불일치`,
  },
  status: {
    noNode: (node) => `${node} 노드가 삭제되었습니다. 초기화하면 돌아옵니다.`,
    untainted: (node) => `${node} 노드에는 테인트가 없어 어떤 파드든 실행될 수 있습니다.`,
    evicted: (pods) =>
      `NoExecute가 ${list(pods)} 파드를 축출했습니다. 소유자가 없는 파드는 아무도 다시 만들지 않습니다.`,
    counting: (pod, time) => `${pod} 파드는 tolerationSeconds가 끝나는 ${time}까지 머물 수 있습니다.`,
    pending: (pods) => `${list(pods)} 파드를 받아 줄 노드가 없습니다.`,
    stayed: (pods, node) =>
      `NoSchedule은 새 파드만 막으므로, ${list(pods)} 파드는 이 테인트를 허용하지 않아도 ${node} 노드에 남을 수 있습니다.`,
    notForbidden: (pods, node) =>
      `PreferNoSchedule은 점수만 낮추므로, ${list(pods)} 파드는 이 테인트를 허용하지 않아도 ${node} 노드에서 실행될 수 있습니다.`,
    keptOut: (pods, node) => `${list(pods)} 파드는 ${node} 노드에 들어갈 수 없습니다.`,
    avoiding: (pods, node) => `이제 ${list(pods)} 파드를 배치할 때 ${node} 노드는 낮은 점수를 받습니다.`,
    elsewhere: (pods, node) =>
      `${list(pods)} 파드는 ${node} 노드에서 실행될 수 있지만 다른 곳으로 갔습니다. 톨러레이션은 파드를 끌어당기지 않습니다.`,
    allTolerate: (node) => `${node} 노드의 모든 파드가 그 노드의 테인트를 허용합니다.`,
  },
};
