// follows English 2dc25dd65d69
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'よく似た3つのフィールド',
  thePod: 'Pod',
  label: (object, label) => `${object}に${label}`,
  recreate: 'Podを再作成',
  roles: {
    label: { name: 'ラベル', owner: 'Pod webに記述', does: '「私はこういうものです」' },
    selector: { name: 'セレクター', owner: 'Service shopに記述', does: '「このラベルのPodが欲しい」' },
    nodeSelector: { name: 'nodeSelector', owner: 'Pod webに記述', does: '「このラベルのノードが必要」' },
  },
  passive: 'Podの特徴を表すだけ',
  picks: (names) => (names.length > 0 ? `${names.join('、')}に一致` : '一致なし'),
  unset: '未設定か、オブジェクトがありません。',
  gone: 'Pod webがありません。続けるには再作成してください。',
  noNode: 'webはPendingです。nodeSelectorが求めるラベルを持つノードがありません。',
  wrongObject: 'webはまだPendingです。web自身にはdisk=ssdが付きましたが、nodeSelectorが見るのはノードのラベルです。',
  pending: 'webはPendingです。配置が試みられていれば、各ノードに直近の判定が表示されます。',
  placed: (node) => `webは${node}にあります。このノードは、nodeSelectorが求めるラベルをすべて持っています。`,
  stays: (node) =>
    `${node}はもう一致しませんが、webは残ります。スケジューラーは配置済みのPodを見直しません。次はPodを再作成してみてください。`,
  dropped: 'Serviceのセレクターがwebに一致しなくなったので、webはServiceから外れます。',
};
