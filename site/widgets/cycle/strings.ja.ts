// follows English 81aa827a0e6a
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'スケジューリングの1サイクル',
  next: '次のステップ',
  add: (cpus) => `${cpus} CPUのPodを追加`,
  scheduler: 'スケジューラー',
  bindHere: 'ここにバインド',
  bind: (pod, node) => `ここにバインド：${pod}を${node}へ`,
  cpus: (cpus) => `${cpus} CPU`,
  stepsOf: (pod) => `${pod}のステップ`,
  steps: { queue: 'キュー', filter: 'フィルター', score: 'スコア', bind: 'バインド', start: '起動' },
  skipped: 'スキップ',
  schedulerOn: 'kube-scheduler',
  schedulerOff: 'kube-schedulerは停止中',
  kubelet: 'kubelet',
  queue: 'ノード未定',
  emptyQueue: '待機中のPodはありません。',
  replay: (pod) => `リプレイです。クラスター上の${pod}は、このステップをすでに終えています。`,
  hint: 'ステップを選ぶと見直せます。Podを選ぶとそのPodを追えます。kube-systemのPodは表示していません。',
  status: {
    empty: 'Podがありません。追加してください。',
    queued: (pod) => `${pod}にはnodeNameがないので、スケジューラーのキューに入ります。`,
    unseen: (pod) => `どのスケジューラーも${pod}の配置を試みていません。自分でノードにバインドできます。`,
    off: (pod) =>
      `スケジューラーが停止中なので、${pod}は待機します。自分でバインドするか、スケジューラーをオンにしてください。`,
    filtered: (pod, fit, all) =>
      `フィルタリング：${pod}を置けるのは${all}台中${fit}台です。除外されたノードには理由が表示されます。`,
    noFit: (pod) =>
      `フィルターを通過したノードがないので、${pod}はPendingのままです。手動でバインドするとどうなるでしょうか？`,
    unscored: (node) => `残ったのは${node}だけなので、スコアリングは不要です。`,
    scored: (node) => `スコアリング：各プラグインが点を付け、${node}の合計が最高になりました。`,
    tied: (node) => `スコアリング：最高点が並んだので、スケジューラーはランダムに選びます。今回は${node}です。`,
    bound: (pod, node) =>
      `バインド：${pod}のnodeNameが${node}になりました。スケジューラーの仕事は終わりですが、コンテナはまだ動いていません。`,
    byHand: (pod, node) =>
      `${pod}には手動で${node}が割り当てられました。その際、フィルタリングもスコアリングも行われていません。`,
    noSuchNode: (pod, node) => `${pod}が指定する${node}は存在しません。このPodを起動するkubeletはありません。`,
    started: (pod, node) => `${node}のkubeletが${pod}を見つけ、コンテナを起動しました。`,
    refused: (pod, node, status) =>
      `${node}には空きがなく、kubeletが${pod}を拒否しました（${status}）。ほかのノードで再試行されることはありません。`,
    other: (pod, node, status) => `${pod}は${node}のkubeletが担当しています。ステータスは${status}です。`,
  },
};
