// follows English 866bbb10b0a7
import type { Words } from './console-strings.ts';

export const ja: Words = {
  name: 'ターミナル',
  close: 'ターミナルを閉じる',
  resize: 'ターミナルの高さ',
  picture: 'クラスター',
  interrupt: 'コマンドを中断（Ctrl-C）',
  leave: 'Escの次にTabを押すと、ターミナルから出られます。',
  welcome: 'ブラウザー内で動く模擬クラスターです。kubectl get pods -o wide や why POD を試してください。',
  loading: 'シェルを読み込み中…',
  notLoaded: 'ターミナルを読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
  input: 'コマンドライン',
  log: 'ターミナルの出力',
  moreToRead: (characters) => `残りの${characters}文字は読み上げません。grepやheadで絞り込んでください。`,
  dropped: (characters) =>
    `出力が速すぎたため、${characters.toLocaleString('ja')}文字を表示できませんでした。すべて残すには > FILE を付けてください。`,
  failed: (reason) => `うまくいきませんでした：${reason}。`,
  stopped:
    'コマンドがCtrl-Cに応答しなかったため、シミュレーターを再起動しました。クラスターとファイルは残っています。シェル変数と「元に戻す」の履歴は失われました。',
  keys: {
    name: 'キー',
    labels: { Escape: 'Escape', Tab: 'Tab', ArrowUp: '上', ArrowDown: '下', ArrowLeft: '左', ArrowRight: '右' },
  },
  files: {
    name: 'ファイル',
    add: 'ファイルを追加',
    hint: 'ターミナルへのドロップでも追加できます。ファイルはブラウザーの外に出ません。',
    none: 'このフォルダーにファイルはありません。',
    download: (name) => `${name}をダウンロード`,
    added: (name) => `${name}を追加しました`,
    tooLarge: (name, megabytes) => `${name}は追加できませんでした。上限の${megabytes} MBを超えています。`,
    unreadable: (name) => `${name}は追加できませんでした。フォルダーであるか、読み取れません。`,
  },
};
