// follows English 6428a0ef881d
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'FailedSchedulingを1枚ずつはがす',
  reveal: '隠れた問題を表示',
  message: 'Kubernetesの報告',
  noMessage: 'メッセージはありません。',
  scheduled: (pod, node) => `${pod}は${node}に配置されました。`,
  caption: '各フィルターの判定（実行順）',
  filters: {
    NodeUnschedulable: 'cordon',
    TaintToleration: 'Taint',
    NodeAffinity: 'ノードアフィニティ',
    NodePorts: 'ホストポート',
    NodeResourcesFit: 'リソース',
  },
  states: { passed: '通過', unchecked: '未確認', clear: '通過見込み', reported: '報告あり', hidden: '隠れた問題' },
  facts: {
    cordoned: 'cordon中',
    taint: (key) => `Taint ${key}`,
    label: (label) => `${label}なし`,
    port: (port) => `${port}は使用中`,
    room: (resource, free) => `${resource}の空き${free}`,
  },
  fixes: {
    uncordon: 'uncordon',
    untaint: 'Taint解除',
    label: 'ラベル付与',
    remove: (pod) => `${pod}を削除`,
    on: (fix, node) => `${fix}（${node}）`,
  },
  status: {
    gone: (pod) => `${pod}は削除されました。リセットすると戻ります。`,
    placed: (pod, node) => `${node}がすべてのフィルターを通過したので、スケジューラーは${pod}をそこに配置しました。`,
    untried: (pod) => `どのスケジューラーも${pod}の配置を試していないので、メッセージはありません。`,
    first:
      'スケジューラーは各ノードの判定を、最初に拒否された時点で打ち切りました。その下のフィルターは確認していません。',
    hiding: (count) => `メッセージが示すのはノードごとに1つのフィルターで、ほかの${count}件の問題は出ていません。`,
    peeled: (pod, node, reasons) =>
      `${pod}はまだPendingです。${node}は今度は別のフィルターで止まります：「${reasons.join(', ')}」。`,
  },
};
