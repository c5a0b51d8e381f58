// follows English 70560dabfd55
import type { Reason } from './reading.ts';
import type { Words } from './strings.ts';

const because = ({ plugin, chosen, other, high, low }: Reason): string =>
  `${plugin} 플러그인이 ${high}점 대 ${low}점으로 ${other}보다 ${chosen} 노드를 선호합니다`;

export const ko: Words = {
  title: '프로파일 둘, 워크로드 하나',
  workload: '작은 파드 8개, 이어서 큰 파드 1개',
  workloads: { separate: '개별 파드', replicas: '디플로이먼트 하나' },
  profile: ['왼쪽 프로파일', '오른쪽 프로파일'],
  file: ['왼쪽 파일', '오른쪽 파일'],
  configs: { default: '기본', most: '빈 패킹', ratio: '75%까지 패킹', unspread: '패킹, 분배 끔' },
  next: '다음 파드',
  firstDifference: '첫 차이',
  end: '끝까지',
  pods: '파드별 결과',
  large: '큰 파드',
  step: (pod, differs) => `파드 ${pod}: ${differs ? '다른' : '같은'} 위치`,
  others: '기타',
  scores: (pod) => `파드 ${pod}의 점수`,
  otherPlugins: '기타 플러그인',
  total: '합계',
  filtered: '걸러짐',
  chosen: '선택됨',
  used: '사용 중인 노드',
  most: '노드당 최다',
  largePod: '큰 파드',
  toCome: '예정',
  fits: '들어감',
  pending: 'Pending',
  status: {
    same: (pod, node) => `두 프로파일 모두 ${pod}번 파드를 ${node}에 배치합니다.`,
    tie: (pod, node) =>
      `${pod}번 파드에서는 노드 점수가 같습니다. ${node} 노드가 양쪽 모두에서 공동 1위이므로 둘 다 이 노드를 고릅니다. 여기서는 운으로 갈리는 일이 없습니다.`,
    nowhere: (pod) => `어느 쪽에도 ${pod}번 파드를 받는 노드가 없습니다.`,
    first: (pod, left, right) =>
      `${pod}번 파드에서 처음 갈립니다. 왼쪽에서는 ${because(left)}. 오른쪽에서는 ${because(right)}.`,
    apart: (pod, left = '없음', right = '없음') =>
      `${pod}번 파드가 가는 노드는 왼쪽이 ${left}, 오른쪽이 ${right}입니다.`,
    never: '이 워크로드에서는 두 프로파일의 결과가 끝까지 같습니다.',
    used: (left, right) => `작은 파드가 차지한 노드는 왼쪽 ${left}개, 오른쪽 ${right}개입니다.`,
    large: (left, right) => {
      if (left === right) return `큰 파드는 ${left ? '양쪽 모두에 들어갑니다' : '어느 쪽에도 들어가지 못합니다'}.`;
      return `큰 파드는 ${left ? '왼쪽' : '오른쪽'}에만 들어갑니다. 반대쪽에는 CPU가 3개 남은 노드가 없습니다.`;
    },
  },
};
