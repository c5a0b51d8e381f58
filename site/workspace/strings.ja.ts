// follows English b08c3f3c6e25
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
};
