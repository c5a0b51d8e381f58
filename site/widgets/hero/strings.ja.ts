// follows English aa284fc37d34
import type { Words } from './strings.ts';

export const ja: Words = {
  title: '動くクラスター',
  add: 'Podを追加',
  remove: '1つ削除',
  taint: (node) => `${node}にTaint`,
  unplug: (node) => `${node}を切断`,
  wait: '3分待つ',
  empty: 'Podがありません。追加して、どこへ行くか見てみましょう。',
  placed: (pod, node) => `スケジューラーは${pod}を${node}に配置しました。各ノードに判定が表示されています。`,
  pending: (pod) => `${pod}はPendingです。受け入れるノードがなく、各ノードにその理由が表示されています。`,
  stranded: (node) => `${node}は応答しませんが、Podはまだ移動していません。いつまでそこに残るでしょうか？`,
};
