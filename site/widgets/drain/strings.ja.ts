// follows English c6a2ae881f90
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'drainとPDB',
  cordon: 'cordon',
  cordonNode: (node) => `${node}をcordon`,
  drain: (node) => `${node}をdrain`,
  wait: (seconds) => `${seconds}秒待つ`,
  add: (node) => `${node}を追加`,
  cut: (node) => `${node}を切断`,
  mend: (node) => `${node}を接続`,
  notReady: '非Ready',
  budget: {
    caption: 'PDB',
    missing: 'PDBは削除されました。',
    healthy: '正常',
    desired: '必要',
    allowed: '許容される中断',
    slot: { kept: '必要', spare: '退避可', unhealthy: '非Ready' },
  },
  evictions: {
    caption: (node) => `${node}からの退避`,
    unasked: '未要求',
    waiting: '残存',
    allowed: '許可',
    refused: '拒否：429',
    gone: '消滅',
  },
  status: {
    answered: (allowed, refused) => `退避：許可${allowed}件、拒否${refused}件。`,
    noNode: (node) => `${node}は削除されました。リセットすると戻ります。`,
    noBudget: 'PDBがなければ、drainはすべてのPodを一度に退避させます。',
    failed: (node, healthy) =>
      `${node}の障害はPDBでは防げず、webの正常なPodは${healthy}個です。PDBにできるのは退避の拒否だけです。`,
    spare: (allowed) => `PDBには正常なPodの余裕が${allowed}個あるので、drainを進められます。`,
    cordoned: (node, allowed) =>
      `${node}は新しいPodを受け入れず、今あるPodは残ります。PDBが許す退避は${allowed}件です。`,
    starting: 'PDBに余裕はありません。代わりのPodは起動中で、Readyになると数に入ります。',
    pending: '受け入れ可能なノードに空きがなく、代わりのPodはPendingです。待ってもPDBに余裕はできません。',
    tight: 'PDBがwebの全Podを必要としているので、drainは終わりません。minAvailableを下げてください。',
    drained: (node) => `${node}にwebのPodは残っていません。再起動できます。`,
    drainedShort: (node, healthy) =>
      `${node}にwebのPodは残っていませんが、正常なPodは${healthy}個だけです。PendingのPodにはノードが必要です。`,
    reopened: (node) =>
      `${node}は受け入れを再開しましたが、Podは戻りません。動いているPodが再配置されることはありません。`,
  },
};
