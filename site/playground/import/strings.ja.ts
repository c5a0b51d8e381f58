// follows English d0bd5154506b
import { japanese } from '#engine/import/japanese.ts';
import type { Words } from './strings.ts';

export const ja: Words = {
  engine: japanese,
  intro:
    '自分のクラスターで次を実行し、出力をここに貼り付けるかドロップしてください。JSONでも、ノードとPodだけでもかまいません。',
  privacy: 'データはブラウザーの外に出ません。クラスターはここで読み取られ、この端末にだけ保存されます。',
  limits: (megabytes, nodes, pods) =>
    `上限は${megabytes} MB、ノード${nodes.toLocaleString('ja')}台、Pod ${pods.toLocaleString('ja')}個です。`,
  text: 'kubectlの出力',
  submit: 'インポート',
  file: 'またはファイルを選択',
  busy: '読み取り中…',
  why: 'なぜ？',
  failed: (reason) => `インポートに失敗しました：${reason}`,
  offers: { manifest: 'このクラスターに適用', fragment: 'このPodに入れて適用' },
  showReport: 'このクラスターのレポートを表示',
};
