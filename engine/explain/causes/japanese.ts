// follows English ce74c9ce3957
import type { Named } from '../../apiserver/departures/causes.ts';
import type { Refuser } from './chain.ts';
import type { CauseWords } from './describe.ts';

const it = ({ kind, name }: Named): string => (kind === 'Pod' ? name : `${kind} ${name}`);
const within = (namespace: string): string => (namespace === 'default' ? '' : ` -n ${namespace}`);
const quoted = (reason?: string, message?: string): string =>
  reason || message ? `Kubernetesのメッセージ：${[reason, message?.trim()].filter(Boolean).join(': ')}` : '';

const REFUSERS: Record<Refuser, string> = {
  quota: 'ResourceQuotaが許可しない',
  limitRange: 'LimitRangeに違反する',
  priorityClass: '指定されたPriorityClassが存在しない',
  serviceAccount: '指定されたServiceAccountが存在しない',
  other: 'APIサーバーが受け付けなかった',
};

const STANDINGS = {
  unmeasured: '使用量がまだ計測されておらず、そのようなPodは最初に退避されます。',
  overRequest:
    '使用量がリクエストを超えていました。そのようなPodが先に退避され、優先度の低い順、次に超過の大きい順になります。',
  withinRequest:
    'リクエストを超えて使っている候補がなかったため、優先度の低い順、次に使用量がリクエストに近い順になりました。',
};

export const japanese: CauseWords = {
  states: {
    gone: 'もう存在しません。',
    terminating: '削除中です。',
    ended: '終了しており、再び動くことはありません。',
    live: 'まだ存在しています。これまでの経緯は次のとおりです。',
    successor: '以前のPodと同じ名前です。以前のPodは、次の経緯でなくなりました。',
    refused: '作成されませんでした。',
    short: '一部のPodが作成されていません。',
    whole: '足りないPodはありません。',
  },
  links: {
    silent: ({ node }) => `${node}が最後のハートビートを送り、応答しなくなりました。`,
    notReady: ({ node }) => `${node}がNotReadyになりました。`,
    tainted: ({ node, taint }) => `${node}にTaint ${taint}が付きました。`,
    taintEviction: ({ object, toleratedSeconds }) =>
      toleratedSeconds > 0
        ? `PodのTolerationの${toleratedSeconds}秒が過ぎたため、Taint退避コントローラーが${it(object)}を削除しました。`
        : `Podにはとどまるのに必要なTolerationがなかったため、Taint退避コントローラーが${it(object)}を削除しました。`,
    drained: ({ object, node, isEviction }) =>
      isEviction
        ? `${node}のdrainが、Eviction APIで${it(object)}を退避させました。`
        : `${node}のdrainが、PDBを確認せずに${it(object)}を削除しました。`,
    evicted: ({ object }) => `Eviction APIへのリクエストで、${it(object)}が退避されました。`,
    preempted: ({ object, node, by, priorities: [theirs, own] }) =>
      `スケジューラーが、${by}（優先度${theirs}）の場所を${node}に空けるため、${it(object)}（優先度${own}）をプリエンプトしました。`,
    memoryEviction: ({ object, node, candidates, tied, standing, priority }) =>
      `${node}のメモリが不足し、kubeletが${it(object)}（優先度${priority}）を退避させました。退避の順位は${candidates}個のPodの中で1位${tied > 1 ? `（${tied}個が同順位）` : ''}でした。${STANDINGS[standing]}`,
    oomKilled: ({ container, limit, restarts }) =>
      `カーネルのOOM killerが、コンテナ${container}（メモリリミット${limit || 'なし'}）を終了させました。再起動は${restarts}回です。`,
    rejected: ({ object, reason, message }) => `kubeletが${it(object)}の実行を拒否しました。${quoted(reason, message)}`,
    failed: ({ object, reason, message }) => `${it(object)}はFailedフェーズで終了しました。${quoted(reason, message)}`,
    completed: ({ object }) => `${it(object)}は完了しました。コンテナの終了コードは0です。`,
    scaledDown: ({ object, by, replicas }) =>
      `${it(by)}の必要なPod数が${replicas}個になったため、${it(object)}は削除されました。`,
    rollout: ({ object, by }) =>
      `${it(by)}が別のPodテンプレートをロールアウトしたため、${it(object)}は削除されました。`,
    surplus: ({ object, by }) => `${it(by)}は、Podが必要な数より多かったため、${it(object)}を削除しました。`,
    ineligible: ({ object, by }) => `${it(by)}は、そのノードにPodが不要になったため、${it(object)}を削除しました。`,
    cleared: ({ object, by }) => `${it(object)}が終了していたため、${it(by)}が削除しました。`,
    jobStopped: ({ object, by, reason }) => `${it(by)}が停止し（${reason}）、${it(object)}を削除しました。`,
    expired: ({ object }) => `${it(object)}は、終了後にttlSecondsAfterFinishedが過ぎたため削除されました。`,
    ownerDeleted: ({ object, after }) =>
      `ガベージコレクターが、オーナーの${it(after)}とともに${it(object)}を削除しました。`,
    namespaceDeleted: ({ object, after }) => `${it(object)}は、Namespace ${after.name}とともに削除されました。`,
    nodeDeleted: ({ object, after }) =>
      `${it(after)}が存在しないため、Podのガベージコレクターが${it(object)}を削除しました。`,
    outOfService: ({ object, node }) =>
      `${node}にout-of-serviceのTaintが付いたため、Podのガベージコレクターが${it(object)}を強制削除しました。`,
    tooManyFinished: ({ object }) => `クラスターに終了済みのPodが多すぎたため、${it(object)}は削除されました。`,
    staticPodGone: ({ object }) => `kubeletがそのstatic Podを実行しなくなり、ミラーの${it(object)}を削除しました。`,
    command: ({ object, isForced }) => `kubectlコマンドが${it(object)}を${isForced ? '強制' : ''}削除しました。`,
    unrecorded: ({ object }) => `${it(object)}は削除されました。誰がなぜ削除したかの記録はありません。`,
    disrupted: ({ object, reason, message }) =>
      `${it(object)}は削除されましたが、経緯の記録はありません。${quoted(reason, message)}`,
    gone: ({ object }) => `${it(object)}がAPIから消えました。`,
    replaced: ({ by, pod }) =>
      by ? `${it(by)}が代わりに${pod}を作成しました。` : `${pod}という新しいPodが作成されました。`,
    successor: ({ object, node }, namespace) =>
      node
        ? `${it(object)}は現在${node}にあります。`
        : `${it(object)}はPendingです。調べるには：why ${object.name}${within(namespace)}`,
    successorLeft: ({ object }, namespace) =>
      `${it(object)}も、その後終了したか、なくなりました。調べるには：why ${object.name}${within(namespace)}`,
    bare: () => 'どのコントローラーにも所有されていないため、代わりは作られません。',
    stopping: ({ node }) => `${node}のkubeletがコンテナを停止するまで、Terminatingのままです。`,
    stuck: ({ node }) => `${node}のkubeletが停止を確認できないため、Terminatingのままです。`,
    heldByFinalizers: ({ finalizers }) => `次のファイナライザーが外されるまで残ります：${finalizers.join('、')}。`,
    nameHeld: ({ by }) => `このPodが名前を使っている間、${it(by)}は代わりを作れません。`,
    refused: ({ object, refuser, message }) =>
      `${REFUSERS[refuser]}ため、${it(object)}${object.kind === 'Pod' ? '' : 'はPod'}を作成できませんでした。${quoted(message)}`,
    pods: ({ object, wanted, existing, example }, namespace) =>
      `${it(object)}に必要なPodは${wanted}個で、現在は${existing}個です。${example ? `その1つを調べるには：why ${example}${within(namespace)}` : ''}`,
    unplaced: ({ count, example }, namespace) =>
      `${count}個のPodは、ノードが決まっていません。調べるには：why ${example}${within(namespace)}`,
    noControllers: () => 'kube-controller-managerが動いていないため、Podは作成されません。',
    unexplained: ({ object }, namespace) =>
      `拒否された記録はありません。何を待っているかを確認するには：kubectl describe ${object.kind.toLowerCase()} ${object.name}${within(namespace)}`,
  },
};
