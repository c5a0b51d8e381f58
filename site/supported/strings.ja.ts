// follows English 117c42a1cb1c
import type { Words } from './strings.ts';

export const ja: Words = {
  missing: 'シミュレート対象外',
  everyCommand: '全コマンド共通',
  globalSummary: 'どのコマンドの前後にも付けられるフラグです。',
  kind: '種類',
  shortName: '短縮名',
};
