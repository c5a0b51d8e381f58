// follows English c3fcd49d38da

import { korean } from '#engine/explain/what-if/korean.ts';
import type { Words } from './what-if-strings.ts';

export const ko: Words = {
  engine: korean,
  question: '질문',
  kinds: { drain: '드레인', loseZone: '존 장애', scale: '스케일' },
  targets: { drain: '드레인할 노드', loseZone: '장애가 날 존', scale: '스케일할 워크로드' },
  namespace: '네임스페이스',
  replicas: '목표 레플리카 수',
  noZones: '아직 존 레이블이 있는 노드가 없습니다.',
  ask: '복사본에서 해 보기',
  busy: '복사본에서 실행하는 중…',
  slow: '큰 클러스터에서는 10초 이상 걸릴 수 있습니다. 그동안 시계와 터미널은 기다립니다.',
  stale: '이 답을 구한 뒤로 클러스터가 바뀌었습니다.',
  more: (count) => `더 보기(${count}개 남음)`,
};
