// follows English f7e99b6c4c48
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '여러 존에 걸친 레플리카',
  rule: '규칙',
  rules: { none: '규칙 없음', anti: '안티-어피니티', spread: '분배', honor: '분배 + Honor' },
  replicas: '레플리카',
  fewer: '레플리카 줄이기',
  more: '레플리카 늘리기',
  ready: 'Ready',
  readyOf: (ready, wanted) => `${wanted}개 중 ${ready}개`,
  skew: '스큐',
  noSkew: '없음',
  pending: 'Pending',
  nonePending: '대기 중인 레플리카 없음',
  hidden: (count) => `외 ${count}개`,
  zone: (name) => `존 ${name}`,
  notCounted: '집계 제외',
  requested: (percent) => `CPU의 ${percent}%가 요청됨`,
  busy: '혼잡',
  down: '장애',
  next: '하나 더 늘리면?',
  answers: {
    best: '최고 점수',
    open: '허용',
    skewed: '스큐 초과',
    taken: '이미 있음',
    tainted: '테인트',
    refused: '거부',
    unknown: '답 없음',
  },
  lose: (zone) => `존 ${zone} 끊기`,
  restore: (zone) => `존 ${zone} 복구`,
  status: {
    noDeployment: '디플로이먼트 web이 삭제되었습니다. 규칙을 고르면 다시 만듭니다.',
    lost: (zones, pods) =>
      `존 ${zones.join(', ')}의 장애로 ${pods === 0 ? '멈춘 레플리카는 없습니다' : `레플리카 ${pods}개가 멈췄습니다`}.`,
    ready: (ready, wanted) => `레플리카 ${wanted}개 중 ${ready}개가 Ready입니다.`,
    pending: (count) => `레플리카 ${count}개를 받아 줄 노드가 없습니다.`,
    taken: (count) => `안티-어피니티는 존마다 하나만 허용하므로 레플리카 ${count}개가 Pending으로 남습니다.`,
    stillCounts: (zone, pods, count) =>
      `존 ${zone}도 여전히 ${pods}개로 집계되므로 다른 존에 하나를 더하면 maxSkew를 넘습니다. 그래서 레플리카 ${count}개가 Pending으로 남습니다.`,
    leftOut: 'Honor는 연결이 끊긴 노드를 집계에서 빼므로, 이제 모든 레플리카가 다른 곳에서 실행됩니다.',
    recovered: '이제 모든 레플리카가 다른 곳에서 실행됩니다.',
    uneven:
      '규칙이 없으면 분배는 여러 점수 중 하나일 뿐입니다. 여유 리소스 점수에 밀릴 수 있어 파드가 존마다 고르지 않습니다.',
    evenByLuck: '이번에는 존마다 고르게 배치되었지만, 이를 보장하는 규칙은 없습니다.',
    apart: '안티-어피니티가 레플리카를 각각 다른 존에 둡니다.',
    even: 'maxSkew가 1이므로 새 레플리카는 파드가 가장 적은 존에만 갈 수 있습니다.',
    notRestored: (skew) =>
      `스큐(${skew})가 maxSkew보다 크지만 아무것도 옮겨지지 않습니다. 규칙은 파드를 스케줄링할 때만 검사합니다.`,
  },
};
