// follows English 866bbb10b0a7
import type { Words } from './console-strings.ts';

export const ko: Words = {
  name: '터미널',
  close: '터미널 닫기',
  resize: '터미널 높이',
  picture: '클러스터',
  interrupt: '명령 중단(Ctrl-C)',
  leave: '터미널에서 나가려면 Esc 다음 Tab을 누르세요.',
  welcome: '브라우저에서 도는 시뮬레이션 클러스터입니다. kubectl get pods -o wide 또는 why POD를 입력해 보세요.',
  loading: '셸을 불러오는 중…',
  notLoaded: '터미널을 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.',
  input: '명령줄',
  log: '터미널 출력',
  moreToRead: (characters) => `나머지 ${characters}자는 음성으로 읽지 않습니다. grep이나 head로 출력을 줄이세요.`,
  dropped: (characters) =>
    `출력이 너무 빨라 ${characters.toLocaleString('ko')}자를 표시하지 못했습니다. 모두 남기려면 > FILE을 덧붙이세요.`,
  failed: (reason) => `실패했습니다: ${reason}.`,
  stopped:
    '명령이 Ctrl-C에 응답하지 않아 시뮬레이터를 다시 시작했습니다. 클러스터와 파일은 그대로이고, 셸 변수와 실행 취소 기록은 사라졌습니다.',
  keys: {
    name: '키',
    labels: {
      Escape: 'Escape',
      Tab: 'Tab',
      ArrowUp: '위',
      ArrowDown: '아래',
      ArrowLeft: '왼쪽',
      ArrowRight: '오른쪽',
    },
  },
  files: {
    name: '파일',
    add: '파일 추가',
    hint: '터미널에 끌어다 놓아도 됩니다. 파일은 브라우저 밖으로 나가지 않습니다.',
    none: '이 폴더에는 파일이 없습니다.',
    download: (name) => `${name} 다운로드`,
    added: (name) => `${name} 파일을 추가했습니다`,
    tooLarge: (name, megabytes) => `${name} 파일을 추가하지 못했습니다. ${megabytes} MB 한도를 넘습니다.`,
    unreadable: (name) => `${name} 파일을 추가하지 못했습니다. 폴더이거나 읽을 수 없습니다.`,
  },
};
