// follows English 8cae1e23d507

import { korean } from '#engine/exercise/lab/korean.ts';
import type { Words } from './strings.ts';

export const ko: Words = {
  failures: korean,
  close: '실습 닫기',
  tabs: { name: '보기', side: (passed, total) => `과제 · ${passed}/${total}`, bench: '클러스터' },
  task: '과제',
  checklist: '체크리스트',
  rules: '규칙',
  passes: '완료:',
  fails: '미완료:',
  whyNot: '무엇이 부족한가요?',
  kept: '지킴:',
  broken: '어김:',
  score: (passed, total) => `${total}개 중 ${passed}개 완료`,
  ruleBroken: '규칙을 어겼습니다',
  solved: '해결함',
  back: '본문으로 돌아가기',
  couldGoHere: (pod) => `${pod} 파드는 여기로 갈 수도 있었습니다`,
  restoring: '입력했던 명령을 다시 실행하는 중…',
  notRestored: '입력했던 명령 중 일부를 다시 실행하지 못했습니다. 저장된 작업은 그대로 두고 새 시도를 시작합니다.',
  help: '도움말',
  hint: (number, total) => `힌트 보기(${number}/${total})`,
  watch: '풀이 보기',
  startOver: '처음부터',
  attempts: {
    name: '다른 시도',
    summary: (when, commands) => `${when} · 명령 ${commands}개`,
    forget: (summary) => `시도 삭제: ${summary}`,
    confirm: '이 시도를 삭제할까요? 되돌릴 수 없습니다.',
  },
  player: {
    name: '풀이',
    step: (number, total) => `${number}/${total}단계`,
    goTo: (number) => `${number}단계로 이동`,
    play: '재생',
    pause: '일시 정지',
    back: '이전 단계',
    forward: '다음 단계',
    takeOver: '여기서부터 직접 하기',
    leave: '내 작업으로 돌아가기',
  },
};
