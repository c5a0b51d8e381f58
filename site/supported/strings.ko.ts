// follows English 117c42a1cb1c
import type { Words } from './strings.ts';

export const ko: Words = {
  missing: '시뮬레이션하지 않음',
  everyCommand: '모든 명령',
  globalSummary: '어느 명령에나 앞뒤로 붙일 수 있는 플래그입니다.',
  kind: '종류',
  shortName: '짧은 이름',
};
