// follows English 6d4aa1394110
import type { Words } from './strings.ts';

export const ja: Words = {
  done: (done, total) => `${total}件中${done}件完了`,
  applyAgain: 'もう一度適用すると、クラスターの動きを確認できます。',
  home: {
    size: (chapters, quizzes, labs) => `全${chapters}章、クイズ${quizzes}問、ラボ${labs}本`,
    continue: '続きから',
    next: (chapter, task) => `次：${chapter}${task ? `、${task}` : ''}`,
    quiz: (number) => `クイズ${number}`,
    lab: (number) => `ラボ${number}`,
    review: '復習',
    finished: 'すべてのクイズとラボを終えました。',
  },
  overview: { name: '進捗', quizzes: 'クイズ', labs: 'ラボ', missed: '要復習' },
  notice: {
    full: 'ブラウザーのストレージがいっぱいで、最新の作業を保存できません。このページを離れると消えるので、残すにはエクスポートしてください。',
    disabled:
      'ブラウザーがこのサイトに保存を許可していません。作業はこのページを離れると消えるので、残すにはエクスポートしてください。',
    damaged:
      '保存された進捗の一部が壊れています。その記録はそのまま残し、その演習での新しい作業は上書き保存しません。復習ページで削除できます。',
    newer:
      '進捗の一部は、より新しいバージョンのコースで保存されています。その記録はそのまま残し、その演習での新しい作業は上書き保存しません。再読み込みして最新版にしてください。',
    export: '進捗をエクスポート',
    review: '復習ページを開く',
    dismiss: '閉じる',
  },
};
