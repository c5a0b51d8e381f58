// follows English 3a26970b6eba
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'リクエスト、リミット、使用量',
  resource: 'リソース',
  resources: { memory: 'メモリ', cpu: 'CPU' },
  fields: {
    requests: { memory: '次のPodのメモリリクエスト', cpu: '次のPodのCPUリクエスト' },
    limits: { memory: '次のPodのメモリリミット', cpu: '次のPodのCPUリミット' },
  },
  none: 'なし',
  add: 'Podを追加',
  full: (count) => `Podは最大${count}個`,
  busy: (pod) => `${pod}を高負荷に`,
  remove: (pod) => `${pod}を削除`,
  noNode: (node) => `${node}は削除されました。リセットすると元に戻ります。`,
  status: {
    names: { memory: 'メモリ', cpu: 'CPU' },
    amount: { memory: (amount) => amount, cpu: (amount) => `${amount} CPU` },
    nothing: { memory: '0', cpu: '0 CPU' },
    failed: (error) => `拒否されました。${error}`,
    empty: (free) => `ノードは空で、予約できる量は${free}です。`,
    waiting: (pod, message) => `${pod}はPendingです。${message ?? 'どのスケジューラーも配置を試みていません。'}`,
    pending: (pod, request, free) =>
      `${pod}はPendingです。リクエストは${request}ですが、ノードで予約できる残りは${free}です。`,
    unused: (usage) => `ノード上のPodの使用量は${usage}ですが、使用量は考慮されません。`,
    copied: 'リクエストはリミットと同じです。リミットだけを指定した場合も、必ずこうなります。',
    reserves: (pod, request, free) => `${pod}は${request}を予約します。ノードで予約できる残りは${free}です。`,
    reservesNothing: (pod, resource) =>
      `${pod}は${resource}をリクエストしないので、空きがなくても入れます。それでも、いくらかは使います。`,
    throttled: (pod, demand, limit) =>
      `${pod}は${demand}を使おうとしますが、リミットの${limit}でスロットリングされます。`,
    bursting: (pod) => `${pod}はリクエストより多く使っています。これは許されており、予約が増えることもありません。`,
    overcommitted: (limits) =>
      `リミットの合計は${limits}で、ノードの容量を超えています。リミットは超えてもかまいません。`,
  },
};
