// follows English 6d4aa1394110
import type { Words } from './strings.ts';

export const ko: Words = {
  done: (done, total) => `${total}개 중 ${done}개 완료`,
  applyAgain: '다시 적용하면 클러스터의 동작을 볼 수 있습니다.',
  home: {
    size: (chapters, quizzes, labs) => `${chapters}개 장, 퀴즈 ${quizzes}개, 실습 ${labs}개`,
    continue: '이어 하기',
    next: (chapter, task) => `다음: ${chapter}${task ? `, ${task}` : ''}`,
    quiz: (number) => `퀴즈 ${number}`,
    lab: (number) => `실습 ${number}`,
    review: '복습',
    finished: '퀴즈와 실습을 모두 마쳤습니다.',
  },
  overview: { name: '내 진도', quizzes: '퀴즈', labs: '실습', missed: '복습할 문제' },
  notice: {
    full: '브라우저 저장 공간이 가득 차 최근 작업이 저장되지 않았습니다. 이 페이지를 떠나면 사라지니, 보관하려면 내보내세요.',
    disabled:
      '브라우저가 이 사이트의 저장을 허용하지 않습니다. 이 페이지를 떠나면 작업이 사라지니, 보관하려면 내보내세요.',
    damaged:
      '저장된 진도 일부가 손상되었습니다. 손상된 기록은 그대로 두며, 그 문제의 새 작업으로 덮어쓰지 않습니다. 복습 페이지에서 제거할 수 있습니다.',
    newer:
      '진도 일부가 더 새로운 버전의 강좌에서 저장되었습니다. 그 기록은 그대로 두며, 그 문제의 새 작업으로 덮어쓰지 않습니다. 새로 고쳐 최신 버전을 받으세요.',
    export: '진도 내보내기',
    review: '복습 페이지 열기',
    dismiss: '닫기',
  },
};
