// follows English 9b10d5d2b9ec
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '팀마다 노드 하나',
  rules: '규칙',
  modes: { neither: '없음', taints: '테인트만', affinity: '어피니티만', both: '둘 다' },
  again: '파드 다시 만들기',
  label: (node) => `${node}에 레이블 있음`,
  table: '각 파드가 갈 수 있는 곳',
  picture: '이번에 배치된 곳',
  lucky: '이번에 배치된 곳: 맞게 갔지만 운이 좋았을 뿐입니다. 몇 번 다시 만들어 보세요.',
  noColor: '색 없음',
  yes: '가능',
  no: '불가',
  unknown: '응답 없음',
  ownNode: '자기 노드',
  wrongNode: '남의 노드',
  rejectedBy: { TaintToleration: '테인트', NodeAffinity: '어피니티', NodeUnschedulable: 'cordon됨' },
  stayIn: '블루와 레드는 자기 노드에만 감:',
  stayOut: '다른 파드는 그 노드에 못 감:',
  certain: '보장됨',
  notCertain: '보장 안 됨',
  noPods: '파드가 사라졌습니다. 계속하려면 다시 만드세요.',
  noAnswer: '새 파드에 대한 스케줄러의 판정을 받지 못했습니다. 컨트롤 플레인을 확인하거나 초기화하세요.',
  stays: (pod, node) =>
    `${pod} 파드는 이미 ${node} 노드에 있으므로 그대로 남습니다. 새로 만들면 갈 곳이 없습니다. 파드를 다시 만들어 확인해 보세요.`,
  pending: (pod) => `${pod} 파드는 Pending입니다. 필터를 통과하는 노드가 없습니다.`,
  bothBroken: (pod, node) =>
    `두 약속 모두 지켜지지 않습니다. ${pod} 파드가 ${node} 노드에 갈 수 있습니다. 레이블은 파드가 요구하기 전에는 아무 일도 하지 않습니다.`,
  strays: (pod, node) =>
    `다른 파드는 막았지만 ${pod} 파드가 여전히 ${node} 노드에 갈 수 있습니다. 톨러레이션은 파드를 들여보낼 뿐, 붙잡아 두지 않습니다.`,
  intrudes: (pod, node) =>
    `블루와 레드는 자기 노드로 가지만 ${pod} 파드도 ${node} 노드에 갈 수 있습니다. 한 파드의 어피니티는 다른 파드를 막지 못합니다.`,
  dedicated: '두 약속 모두 지켜집니다. 각 파드는 자기 노드에만 갈 수 있습니다. 운에 기댈 필요가 없습니다.',
};
