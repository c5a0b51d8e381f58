// follows English 524499e6a27a
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'すべてのノードにエージェントを1つ',
  addNode: 'ノードを追加',
  deletePods: 'エージェントを削除',
  tolerate: 'コントロールプレーンを許容',
  cordon: 'cordon',
  cordonNode: (node) => `${node}をcordon`,
  taint: (node) => `${node}のTaint`,
  noTaint: 'なし',
  wanted: '対象：エージェントを1つ配置',
  wantedThoughCordoned: '対象：エージェントはcordonを許容',
  kept: 'NoSchedule：エージェントは残るが、消えても補充されない',
  barred: '対象外：エージェントなし',
  count: (agents, eligible, nodes) =>
    `ノード${nodes}台のうち対象は${eligible}台、エージェントは${agents}個です。Deploymentのwebは、ノードが何台あってもレプリカ1つのままです。`,
  leftOver: (node) =>
    `${node}のエージェントは、Taintが付く前からありました。エージェントを削除して、戻ってくるか確かめてください。`,
  gone: 'DaemonSetは削除されました。リセットすると元に戻ります。',
};
