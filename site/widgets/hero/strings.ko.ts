// follows English aa284fc37d34
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '지금 돌아가는 클러스터',
  add: '파드 추가',
  remove: '하나 제거',
  taint: (node) => `${node}에 테인트`,
  unplug: (node) => `${node} 연결 끊기`,
  wait: '3분 기다리기',
  empty: '파드가 없습니다. 하나 추가하고 어디로 가는지 보세요.',
  placed: (pod, node) => `스케줄러가 ${pod} 파드를 ${node} 노드에 배치했습니다. 노드마다 판정이 표시됩니다.`,
  pending: (pod) => `${pod} 파드는 Pending입니다. 받아 줄 노드가 없고, 노드마다 그 이유가 표시됩니다.`,
  stranded: (node) => `${node} 노드가 응답하지 않는데도 파드는 그대로입니다. 언제까지 남아 있을까요?`,
};
