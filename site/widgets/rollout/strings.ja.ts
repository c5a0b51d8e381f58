// follows English 0199052d8b5e
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'ロールアウトをPodごとに追う',
  pod: 'Podを1つ編集',
  template: 'Deploymentのテンプレートを編集',
  select: 'nodeSelectorを追加',
  newImage: '新しいイメージ',
  missingImage: '存在しないイメージ',
  undo: 'ロールバック',
  strategy: 'maxSurge / maxUnavailable',
  next: '次のステップ',
  chart: {
    title: '各ステップのPod数',
    ready: 'Ready',
    unready: '未Ready',
    ceiling: (count) => `最大${count}個`,
    floor: (count) => `Readyは最低${count}個`,
    label: (ready) => `各ステップのReadyなPod数：${ready.join('、')}`,
  },
  set: {
    kind: 'ReplicaSet',
    current: '現行',
    old: '旧',
    anyNode: '任意のノード',
    revision: (revision) => `リビジョン${revision}`,
    ready: (ready, wanted) => `${ready}/${wanted} Ready`,
    more: (count) => `ほか${count}件`,
    vacant: '新しいテンプレートには、新しいReplicaSetが作られます。',
  },
  status: {
    deleted: 'Deploymentは削除されました。リセットすると元に戻ります。',
    refused: '拒否されました。specの大部分と同じく、PodのnodeSelectorは変更できません。テンプレートで試してください。',
    steady: (set, count) => `ReplicaSet ${set}が、テンプレートから作ったPodを${count}個動かし続けます。`,
    complete: (set, count) =>
      `完了：${set}のReadyなPodは${count}個です。元に戻せるよう、古いReplicaSetは空のまま残ります。`,
    terminating: (set) => `${set}のPodはすべてReadyです。残っている古いPodは終了処理中です。`,
    paused: 'Deploymentは一時停止中なので、テンプレートの変更は保留されます。',
    waiting: '新しいReplicaSetには、まだPodがありません。',
    recreating: 'Recreateは、古いPodをすべて削除してから新しいPodを作ります。応答しているPodはありません。',
    progress: (set, ready, unready) => `${set}のPodは、Readyが${ready}個、起動中が${unready}個です。`,
    limits: (old, ceiling, floor) =>
      `ロールアウトは古いPodを${old}個残して待機します。合計の上限は${ceiling}個、Readyの下限は${floor}個です。`,
    noneOld: (ready) => `古いPodは残っていないので、応答しているのは${ready}個です。`,
    blocked: (set, status, ready) =>
      `${set}のPodが起動できず（${status}）、ロールアウトは止まっています。応答しているPodは${ready}個です。`,
    stuck: (ready) =>
      `進行の期限を過ぎました。DeploymentはProgressDeadlineExceededを報告するだけで、何も元に戻しません。ReadyなPodは${ready}個のままです。`,
  },
};
