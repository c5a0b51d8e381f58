// follows English b62af62480a5
import type { Words } from './strings.ts';

export const ja: Words = {
  name: 'エディター',
  save: '保存して閉じる',
  discard: '保存せずに閉じる',
  written: '保存しました。ファイルはエディターを閉じるときに書き込まれます。',
  keys: {
    vim: 'iで入力開始、Escで入力終了。:wqで保存して閉じ、:q!で保存せずに閉じます。',
    nano: 'Ctrl-Oで保存、Ctrl-Xで閉じる、Ctrl-Kで行を切り取り、Ctrl-Uで貼り付け。Escの次にTabでボタンへ移動します。',
  },
  newFile: '新規ファイル',
  noOption: (name) => `:set ${name}はシミュレートしていません。`,
  yes: 'はい',
  no: 'いいえ',
  cancel: 'キャンセル',
};
