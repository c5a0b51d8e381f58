// follows English 3c74d0a9ae23
import type { Words } from './strings.ts';

export const ko: Words = {
  nothingMissed: '복습할 문제가 없습니다.',
  nothingMissedHint: '틀린 퀴즈는 여기에 모입니다.',
  needsScript: '진도 기능에는 JavaScript가 필요한데, 지금은 꺼져 있습니다.',
  loading: '퀴즈를 불러오는 중…',
  notLoaded: '이 퀴즈를 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.',
  cleared: '목록에서 빠짐',
  export: '진도 내보내기',
  import: '파일 가져오기',
  reset: '진도 초기화',
  confirm: {
    title: '진도를 모두 지울까요?',
    text: '이 브라우저에 있는 답, 완료한 실습, 실습 작업이 모두 지워집니다. 되돌릴 수 없으니, 다시 필요할 수 있다면 먼저 내보내세요.',
    cancel: '취소',
    erase: '모두 지우기',
  },
  erased: '진도를 지웠습니다.',
  damaged: (count) => `이 브라우저의 기록 ${count}개를 읽을 수 없습니다. 내보낸 파일에는 손상된 내용도 남습니다.`,
  removeDamaged: '손상된 기록 제거',
  removed: (count) => `기록 ${count}개를 제거했습니다.`,
  imported: {
    merged: (count) => `기록 ${count}개를 가져왔습니다.`,
    unchanged: (count) => `기록 ${count}개는 이미 최신입니다.`,
    damaged: (count) => `파일에서 손상된 기록 ${count}개는 건너뛰었습니다.`,
    newer: (count) => `더 새로운 버전의 강좌에서 만든 기록 ${count}개는 건너뛰었습니다.`,
    blocked: (count) =>
      `기록 ${count}개는 건너뛰었습니다. 여기 있는 기록이 손상되었거나 더 새로운 버전의 것이면 덮어쓰지 않습니다.`,
  },
  notStored: '브라우저가 일부를 저장하지 못했으니 파일을 보관해 두세요.',
  refused: (name, reason) => `${name} 파일을 가져오지 못했습니다. ${reason} 바뀐 것은 없습니다.`,
  refusals: {
    'too-large': (megabytes) => `${megabytes} MB 한도를 넘습니다.`,
    unreadable: () => '폴더이거나 읽을 수 없습니다.',
    empty: () => '파일이 비어 있습니다.',
    'not-json': () => 'JSON이 아니거나 중간에 잘렸습니다. “진도 내보내기”로 저장한 파일을 고르세요.',
    'not-progress': () => 'JSON이지만 이 강좌의 진도가 아닙니다. “진도 내보내기”로 저장한 파일을 고르세요.',
    newer: () => '더 새로운 버전의 강좌에서 만든 파일입니다. 이 페이지를 새로 고치거나, 내보낸 곳에서 가져오세요.',
  },
  importNotLoaded: '가져오기 기능을 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.',
};
