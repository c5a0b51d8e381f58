// follows English b62af62480a5
import type { Words } from './strings.ts';

export const ko: Words = {
  name: '편집기',
  save: '저장하고 닫기',
  discard: '저장하지 않고 닫기',
  written: '저장했습니다. 파일은 편집기를 닫을 때 기록됩니다.',
  keys: {
    vim: 'i로 입력을 시작하고 Esc로 끝냅니다. :wq는 저장하고 닫기, :q!는 저장하지 않고 닫기입니다.',
    nano: 'Ctrl-O는 저장, Ctrl-X는 닫기, Ctrl-K는 줄 잘라내기, Ctrl-U는 붙여넣기입니다. Esc 다음 Tab을 누르면 버튼으로 이동합니다.',
  },
  newFile: '새 파일',
  noOption: (name) => `:set ${name} 옵션은 시뮬레이션하지 않습니다.`,
  yes: '예',
  no: '아니요',
  cancel: '취소',
};
