// follows English 3c74d0a9ae23
import type { Words } from './strings.ts';

export const ja: Words = {
  nothingMissed: '復習するものはありません。',
  nothingMissedHint: '間違えたクイズは、ここに並びます。',
  needsScript: '進捗の管理にはJavaScriptが必要ですが、無効になっています。',
  loading: 'クイズを読み込み中…',
  notLoaded: 'このクイズを読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
  cleared: '復習完了',
  export: '進捗をエクスポート',
  import: 'ファイルをインポート',
  reset: '進捗をリセット',
  confirm: {
    title: '進捗をすべて消去しますか？',
    text: 'このブラウザーにある解答、完了したラボ、ラボでの作業がすべて消去されます。元には戻せないので、あとで必要になりそうなら先にエクスポートしてください。',
    cancel: 'キャンセル',
    erase: 'すべて消去',
  },
  erased: '進捗を消去しました。',
  damaged: (count) =>
    `このブラウザーにある${count}件の記録を読み取れません。エクスポートには、壊れたテキストもそのまま含まれます。`,
  removeDamaged: '壊れた記録を削除',
  removed: (count) => `${count}件の記録を削除しました。`,
  imported: {
    merged: (count) => `${count}件の記録をインポートしました。`,
    unchanged: (count) => `${count}件はすでに最新です。`,
    damaged: (count) => `${count}件は、ファイル内で壊れているためスキップしました。`,
    newer: (count) => `${count}件は、より新しいバージョンのコースのものなのでスキップしました。`,
    blocked: (count) =>
      `${count}件はスキップしました。こちらの記録が壊れているか、より新しいバージョンのもので、そうした記録は上書きしないためです。`,
  },
  notStored: 'ブラウザーにすべては保存できなかったので、ファイルは残しておいてください。',
  refused: (name, reason) => `${name}はインポートされませんでした。${reason}何も変更していません。`,
  refusals: {
    'too-large': (megabytes) => `上限の${megabytes} MBを超えています。`,
    unreadable: () => 'フォルダーであるか、読み取れません。',
    empty: () => '中身が空です。',
    'not-json': () => 'JSONではないか、途中で切れています。「進捗をエクスポート」で保存したファイルを選んでください。',
    'not-progress': () =>
      'JSONですが、このコースの進捗ではありません。「進捗をエクスポート」で保存したファイルを選んでください。',
    newer: () =>
      'より新しいバージョンのコースのものです。このページを再読み込みするか、エクスポート元でインポートしてください。',
  },
  importNotLoaded: 'インポート機能を読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
};
