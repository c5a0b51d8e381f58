// follows English 72acda252452
import type { Words } from './strings.ts';

export const ko: Words = {
  headline: {
    placements: '생성한 배치 사례 일치',
    profiles: '생성한 스케줄러 프로파일에서의 배치 일치',
    transcripts: '터미널 스크립트 일치',
    quizzes: '실제 컨트롤 플레인에서 확인한 퀴즈',
    labs: '실제 컨트롤 플레인에서 확인한 실습 풀이',
    drills: '실제 컨트롤 플레인에서 확인한 연습 문제 표본',
  },
  feature: { placements: '기능', profiles: '설정', transcripts: '기능', quizzes: '장', labs: '장', drills: '장' },
  count: {
    placements: '일치',
    profiles: '일치',
    transcripts: '일치',
    quizzes: '확인됨',
    labs: '확인됨',
    drills: '확인됨',
  },
  rate: '비율',
  of: (part, whole) => `${part} / ${whole}`,
};
