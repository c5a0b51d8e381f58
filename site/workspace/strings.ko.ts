// follows English b08c3f3c6e25
import type { Words } from './strings.ts';

export const ko: Words = {
  tooSlow: '다시 실행하던 단계 하나가 너무 오래 걸려 중단되었습니다',
  cluster: '클러스터',
  change: '변경',
  changeNode: (node) => `${node} 변경`,
  cordoned: 'cordon됨',
  remove: (what) => `${what} 제거`,
  newMark: '레이블 또는 테인트',
  add: '추가',
  why: '왜?',
  describe: '상세 정보',
  edit: '편집',
  delete: '삭제',
};
