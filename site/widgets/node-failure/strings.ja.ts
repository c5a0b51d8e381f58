// follows English c86957db110b
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'ノードの障害',
  unplug: 'ノードを切断',
  next: '次のイベント',
  toleration: 'PodのToleration（0:00に戻ります）',
  seconds: (seconds) => `${seconds}秒`,
  forever: '無期限',
  events: 'イベント',
  noEvents: 'ノードを切断すると、その後の各段階がここに並びます。',
  countdown: (left) => `退避まで${left}`,
  stillRunning: 'コンテナはまだ動作中',
  lanes: {
    heartbeat: { name: 'ハートビート', states: { beating: '10秒ごと', silent: '途絶' } },
    node: { name: 'ノード', states: { ready: 'Ready', notReady: 'NotReady', deleted: '削除済み' } },
    taints: {
      name: 'Taint',
      states: { none: 'なし', noSchedule: 'NoSchedule', noExecute: 'NoExecute', both: 'NoSchedule + NoExecute' },
    },
    pod: {
      name: 'Pod',
      states: { ready: 'Ready', notReady: '非Ready', evicted: 'Terminating', deleted: 'Terminating', gone: '消滅' },
    },
    endpoints: {
      name: 'Serviceのエンドポイント',
      states: { old: '最初のPod', none: 'Readyなし', new: '新しいPod', both: '新旧のPod' },
    },
    replacement: {
      name: '代わりのPod',
      states: { none: 'なし', pending: 'Pending', starting: '非Ready', ready: 'Ready' },
    },
  },
  milestones: {
    silent: 'ハートビート停止',
    notReady: 'ノードがNotReady',
    tainted: 'NoExecuteのTaint',
    evicted: 'Podの退避',
    replaced: '代わりがReady',
    back: 'ハートビート再開',
    untainted: 'Taintの解除',
    gone: '古いPodが消滅',
  },
  status: {
    healthy: 'すべて正常です。ノードは10秒ごとにハートビートを送り、ServiceはそのPodにリクエストを送ります。',
    silent:
      'ハートビートは止まりましたが、ノードはまだReady扱いです。Serviceは、応答のないノードのPodにリクエストを送り続けます。',
    notReady:
      '応答のないまま猶予が過ぎました。ノードはNotReadyになり、新しいPodを受け入れません。PodもReadyでなくなるので、Serviceは使うのをやめます。',
    tainted:
      'ノードがNotReadyなので、ServiceはそのPodを使うのをやめます。NoExecuteのTaintでカウントダウンが始まります。終わるまでPodはレプリカとして数えられ、代わりは作られません。',
    forever: 'PodはNoExecuteのTaintを無期限に許容します。退避されないので、代わりも作られません。',
    evicted: 'Tolerationの期限が切れ、Podが削除されます。ここで初めてReplicaSetが新しいPodを要求します。',
    replaced:
      '代わりのPodがReadyになり、ServiceにPodが戻りました。kubeletに伝わっていないため、古いPodはTerminatingのままです。',
    back: 'kubeletが報告を再開しました。Taintは5秒以内、コントローラーの次のチェックで外れます。',
    recovered: 'ノードの復帰が間に合いました。Taintは外れ、同じPodがまた応答しています。',
    stopping: 'kubeletは戻りましたが、手遅れです。Podの削除を知り、コンテナを停止します。',
    gone: '古いPodは消えました。代わりのPodは今のノードに残ります。Podを元のノードに戻す仕組みはありません。',
    other: 'ノードか最初のPodが削除されました。リセットすると、障害を最初から見られます。',
  },
  lab: { title: 'ノード障害のスクリプト', open: '貼り付け先のターミナルを開く' },
};
