// follows English 07987ef8da34
import type { Words } from './strings.ts';

export const ja: Words = {
  title: '欲張りなPod',
  fault: (pod) => `${pod}の挙動`,
  faults: { memory: 'メモリリーク', cpu: '3 CPU分の負荷' },
  limit: 'リミット',
  priority: '高い優先度',
  next: '次のイベント',
  restarts: (count) => `再起動${count}回`,
  throttled: 'スロットリング',
  noTaint: '逼迫もTaintもなし',
  chart: {
    title: { memory: (pod) => `${pod}のメモリ`, cpu: (pod) => `${pod}のCPU` },
    limit: 'リミット',
    room: { memory: 'ノードが逼迫する量', cpu: '空きの全量' },
  },
  ranking: {
    question: '最初に退避されるのは？',
    answer: (time) => `${time}時点のkubeletの順位`,
    pod: 'Pod',
    isOver: 'リクエスト超過？',
    priority: '優先度',
    excess: '超過量',
    yes: 'はい',
    no: 'いいえ',
    pick: (pod) => `${pod}を選ぶ`,
  },
  status: {
    failed: (error) => `拒否されました。${error}`,
    missing: (name) => `${name}がありません。リセットすると戻ります。`,
    idle: (pod, status) => `${pod}はまだ動いていません：${status}。`,
    towardsLimit: (pod, limit) => `${pod}はリークしており、リミットの${limit}に近づいています。`,
    unlimited: (pod) => `${pod}はリークしており、止めるリミットがありません。最初に退避されるPodを選んでください。`,
    throttled: (pod, limit) =>
      `${pod}はリミットの${limit}でスロットリングされています。遅くなりますが、いくら待っても何も強制終了されません。`,
    crowding: (pod, usage) =>
      `${pod}は、空きの全量である${usage} CPUを得ています。CPUは足りなくても分け合うだけなので、強制終了も退避も起きません。`,
    killed: (pod) => `${pod}のメモリが尽き、カーネルがコンテナを強制終了しました。OOMKilled、終了コード137です。`,
    backOff: (pod) =>
      `${pod}はCrashLoopBackOffです。kubeletはコンテナの再起動前に待ちます。待ち時間は毎回2倍になり、最長5分です。`,
    restarted: (pod) => `kubeletが${pod}のコンテナを、同じノードの同じPodで再起動しました。リークがまた始まります。`,
    right: '正解です。',
    wrong: (pod) => `選んだのは${pod}でした。`,
    evicted: (pod) => `ノードのメモリが不足し、kubeletが${pod}を退避させました。`,
    because: {
      last: 'ほかに退避できるPodは残っていませんでした。',
      onlyOneOver: 'リクエストを超えていた唯一のPodです。',
      priority: (other) => `${other}と同じくリクエストを超えており、優先度がより低いからです。`,
      excess: (other, own, theirs) => `リクエストを${own}超えており、優先度が同じ${other}の超過は${theirs}だけでした。`,
      noneOver: 'リクエストを超えたPodがないので、優先度の低い順、次に余裕の少ない順になりました。',
    },
    relieved: 'メモリ不足が5分間起きなかったので、ConditionもTaintも消えました。退避されたPodは戻りません。',
  },
};
