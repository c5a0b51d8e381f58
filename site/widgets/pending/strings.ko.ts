// follows English 6428a0ef881d
import type { Words } from './strings.ts';

export const ko: Words = {
  title: 'FailedScheduling 메시지 벗겨 보기',
  reveal: '숨은 문제 보기',
  message: '쿠버네티스가 알려 주는 것',
  noMessage: '메시지가 없습니다.',
  scheduled: (pod, node) => `${pod} 파드가 ${node}에 스케줄링되었습니다.`,
  caption: '각 필터가 찾아낸 것 (실행 순서대로)',
  filters: {
    NodeUnschedulable: 'Cordon',
    TaintToleration: '테인트',
    NodeAffinity: '노드 어피니티',
    NodePorts: '호스트 포트',
    NodeResourcesFit: '리소스',
  },
  states: { passed: '통과', unchecked: '검사 안 함', clear: '통과 가능', reported: '보고됨', hidden: '가려짐' },
  facts: {
    cordoned: 'cordon됨',
    taint: (key) => `테인트 ${key}`,
    label: (label) => `${label} 없음`,
    port: (port) => `${port} 사용 중`,
    room: (resource, free) => `${resource} ${free} 남음`,
  },
  fixes: {
    uncordon: 'Uncordon',
    untaint: '테인트 제거',
    label: '레이블 추가',
    remove: (pod) => `${pod} 삭제`,
    on: (fix, node) => `${fix} (${node})`,
  },
  status: {
    gone: (pod) => `${pod} 파드가 삭제되었습니다. 되살리려면 초기화하세요.`,
    placed: (pod, node) => `${node} 노드가 모든 필터를 통과해 스케줄러가 ${pod} 파드를 배치했습니다.`,
    untried: (pod) => `어떤 스케줄러도 ${pod} 파드의 배치를 시도하지 않아 읽을 메시지가 없습니다.`,
    first: '스케줄러는 노드마다 처음 거부한 필터에서 멈췄습니다. 그 아래는 검사하지 않았습니다.',
    hiding: (count) => `메시지는 노드마다 필터 하나만 알려 주고, 나머지 문제 ${count}개는 보여 주지 않습니다.`,
    peeled: (pod, node, reasons) =>
      `${pod} 파드는 여전히 Pending입니다. ${node} 노드는 이제 다른 필터에서 걸립니다: “${reasons.join(', ')}”.`,
  },
};
