// follows English 81aa827a0e6a
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '스케줄링 사이클 한 번',
  next: '다음 단계',
  add: (cpus) => `${cpus} CPU 파드 추가`,
  scheduler: '스케줄러',
  bindHere: '여기에 바인딩',
  bind: (pod, node) => `여기에 바인딩: ${pod} 파드를 ${node} 노드에`,
  cpus: (cpus) => `${cpus} CPU`,
  stepsOf: (pod) => `${pod} 파드가 거치는 단계`,
  steps: { queue: '큐', filter: '필터링', score: '스코어링', bind: '바인딩', start: '시작' },
  skipped: '건너뜀',
  schedulerOn: 'kube-scheduler',
  schedulerOff: 'kube-scheduler 꺼짐',
  kubelet: 'kubelet',
  queue: '아직 노드 없음',
  emptyQueue: '기다리는 파드가 없습니다.',
  replay: (pod) => `다시 보기입니다. 클러스터에서 ${pod} 파드는 이미 이 단계를 지났습니다.`,
  hint: '단계를 선택하면 다시 볼 수 있고, 파드를 선택하면 그 파드를 따라갑니다. kube-system의 파드는 그리지 않습니다.',
  status: {
    empty: '파드가 없습니다. 하나 추가해 보세요.',
    queued: (pod) => `${pod} 파드는 nodeName이 없어 스케줄러의 큐에 들어갑니다.`,
    unseen: (pod) => `${pod} 파드를 배치하려 한 스케줄러가 없습니다. 직접 노드에 바인딩할 수 있습니다.`,
    off: (pod) => `스케줄러가 꺼져 있어 ${pod} 파드가 기다립니다. 직접 바인딩하거나 스케줄러를 켜세요.`,
    filtered: (pod, fit, all) =>
      `필터링: ${pod} 파드는 노드 ${all}개 중 ${fit}개에 들어갈 수 있습니다. 탈락한 노드에는 이유가 표시됩니다.`,
    noFit: (pod) => `필터를 통과한 노드가 없어 ${pod} 파드는 Pending으로 남습니다. 직접 바인딩하면 어떻게 될까요?`,
    unscored: (node) => `${node} 노드만 남았으므로 점수를 매길 필요가 없습니다.`,
    scored: (node) => `스코어링: 플러그인마다 점수를 주며, ${node} 노드의 총점이 가장 높습니다.`,
    tied: (node) => `스코어링: 최고 총점이 같아 스케줄러가 무작위로 고릅니다. 이번에는 ${node} 노드입니다.`,
    bound: (pod, node) =>
      `바인딩: 이제 ${pod} 파드의 nodeName은 ${node}입니다. 스케줄러의 일은 끝났고, 실행 중인 컨테이너는 아직 없습니다.`,
    byHand: (pod, node) =>
      `${pod} 파드에 ${node} 노드를 직접 지정했습니다. 이때는 필터링도 스코어링도 하지 않았습니다.`,
    noSuchNode: (pod, node) =>
      `${pod} 파드가 지정한 ${node} 노드는 존재하지 않습니다. 어떤 kubelet도 이 파드를 시작하지 않습니다.`,
    started: (pod, node) => `${node} 노드의 kubelet이 ${pod} 파드를 보고 컨테이너를 시작했습니다.`,
    refused: (pod, node, status) =>
      `${node} 노드의 kubelet이 자리가 없어 ${pod} 파드를 거부했습니다(${status}). 다른 노드에서 다시 시도하지 않습니다.`,
    other: (pod, node, status) => `${pod} 파드는 ${node} 노드의 kubelet이 맡고 있습니다. 상태는 ${status}입니다.`,
  },
};
