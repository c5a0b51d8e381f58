// follows English e3ea4419a2d3
import type { Words } from './strings.ts';

export const ja: Words = {
  name: 'オフラインコピー',
  save: 'オフライン用に保存',
  remove: 'オフラインコピーを削除',
  states: {
    unsaved: 'ターミナル、ラボ、検索を含むコース全体を、このブラウザーに保存できます。',
    saving: 'コースを保存しています。そのまま読み進められます。',
    saved: 'コースは保存済みで、ネットワークがなくても動きます。オンラインのときに自動で更新されます。',
    failed: 'コースを最後まで保存できませんでした。接続と空き容量を確認してもう一度保存すると、続きから再開します。',
    unsupported: 'このブラウザーではコースを保存できません。HTTPS接続と、サイトデータを保存する許可が必要です。',
  },
};
