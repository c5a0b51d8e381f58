// follows English 9b10d5d2b9ec
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'チームごとの専用ノード',
  rules: 'ルール',
  modes: { neither: 'なし', taints: 'Taintのみ', affinity: 'アフィニティのみ', both: '両方' },
  again: 'Podを再作成',
  label: (node) => `${node}にラベルあり`,
  table: '各Podの配置先になりうるノード',
  picture: '今回の配置',
  lucky: '今回の配置：正しい結果ですが、ただの偶然です。何度か再作成してみてください。',
  noColor: '色なし',
  yes: '可',
  no: '不可',
  unknown: '応答なし',
  ownNode: '自分のノード',
  wrongNode: '自分のノード以外',
  rejectedBy: { TaintToleration: 'Taint', NodeAffinity: 'アフィニティ', NodeUnschedulable: 'cordon中' },
  stayIn: 'blueとredは自分のノードだけで動く：',
  stayOut: 'ほかのPodはそのノードに入らない：',
  certain: '確実',
  notCertain: '保証なし',
  noPods: 'Podがありません。続けるには再作成してください。',
  noAnswer: '新しいPodに対してスケジューラーが応答しません。コントロールプレーンを確認するか、リセットしてください。',
  stays: (pod, node) =>
    `${pod}は配置済みなので${node}に残ります。作り直すとどこにも配置できません。Podを再作成して確かめてください。`,
  pending: (pod) => `${pod}はPendingです。フィルターを通過するノードがありません。`,
  bothBroken: (pod, node) =>
    `どちらの要件も満たせません。${pod}は${node}に配置されることがあります。ラベルは、Podが要求しない限り効果がありません。`,
  strays: (pod, node) =>
    `ほかのPodは入れませんが、${pod}はまだ${node}に配置されることがあります。Tolerationは入る許可であり、Podを引き留めはしません。`,
  intrudes: (pod, node) =>
    `blueとredは自分のノードに行きますが、${pod}も${node}に配置されることがあります。あるPodのアフィニティが、ほかのPodを締め出すことはありません。`,
  dedicated: '両方の要件を満たします。どのPodも自分のノードにしか配置されず、運に左右されません。',
};
