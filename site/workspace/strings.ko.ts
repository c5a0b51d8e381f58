// follows English 9849e8b960ea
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
  copy: '복사',
  copied: '복사했습니다.',
  notCopied: '브라우저가 복사를 허용하지 않았습니다. 선택해서 직접 복사하세요.',
};
