// follows English 9849e8b960ea
import type { Words } from './strings.ts';

export const ja: Words = {
  tooSlow: '再実行中のステップに時間がかかりすぎたため、停止しました',
  cluster: 'クラスター',
  change: '変更',
  changeNode: (node) => `${node}を変更`,
  cordoned: 'cordon済み',
  remove: (what) => `${what}を外す`,
  newMark: 'ラベルまたはTaint',
  add: '追加',
  why: 'なぜ？',
  describe: '詳細',
  edit: '編集',
  delete: '削除',
  copy: 'コピー',
  copied: 'コピーしました。',
  notCopied: 'ブラウザーがコピーを許可しませんでした。選択して、手動でコピーしてください。',
};
