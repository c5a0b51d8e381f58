// follows English f7e99b6c4c48
import type { Words } from './strings.ts';

export const ja: Words = {
  title: 'ゾーンをまたぐレプリカ',
  rule: 'ルール',
  rules: { none: 'なし', anti: 'アンチアフィニティ', spread: '分散', honor: '分散 + Honor' },
  replicas: 'レプリカ',
  fewer: 'レプリカを減らす',
  more: 'レプリカを増やす',
  ready: 'Ready',
  readyOf: (ready, wanted) => `${ready} / ${wanted}`,
  skew: 'スキュー',
  noSkew: 'なし',
  pending: 'Pending',
  nonePending: '待機中のレプリカなし',
  hidden: (count) => `ほか${count}個`,
  zone: (name) => `ゾーン${name}`,
  notCounted: '集計外',
  requested: (percent) => `CPUの${percent}%がリクエスト済み`,
  busy: '混雑',
  down: '停止',
  next: 'もう1つ置くと？',
  answers: {
    best: '最高スコア',
    open: '配置可',
    skewed: '偏りすぎ',
    taken: '配置済み',
    tainted: 'Taintあり',
    refused: '拒否',
    unknown: '判定なし',
  },
  lose: (zone) => `ゾーン${zone}を停止`,
  restore: (zone) => `ゾーン${zone}を復旧`,
  status: {
    noDeployment: 'Deployment webは削除されました。ルールを選ぶと再作成されます。',
    lost: (zones, pods) =>
      `ゾーン${zones.join('、')}の停止で${pods === 0 ? '失われたレプリカはありません' : `、レプリカが${pods}個失われました`}。`,
    ready: (ready, wanted) => `Ready：レプリカ${wanted}個中${ready}個。`,
    pending: (count) => `${count}個のレプリカは、どのノードにも入れません。`,
    taken: (count) => `アンチアフィニティが許すのは各ゾーンに1つなので、${count}個のレプリカがPendingになります。`,
    stillCounts: (zone, pods, count) =>
      `ゾーン${zone}もPod ${pods}個のゾーンとして数えられるため、ほかに1つ足すとmaxSkewを超えます。そのため${count}個のレプリカがPendingになります。`,
    leftOut: 'Honorは到達できないノードを集計から外すので、全レプリカがほかの場所で動いています。',
    recovered: '全レプリカがほかの場所で動いています。',
    uneven:
      'ルールがなければ、分散は複数あるスコアの1つにすぎません。空き容量のほうが勝ることがあり、ゾーンは偏っています。',
    evenByLuck: '今回は均等ですが、それを保証するルールはありません。',
    apart: 'アンチアフィニティにより、各レプリカは別々のゾーンに置かれます。',
    even: 'maxSkewが1なので、新しいレプリカは最も少ないゾーンにしか入れません。',
    notRestored: (skew) =>
      `スキューは${skew}でmaxSkewを超えていますが、何も動きません。ルールが確認されるのは、Podのスケジューリング時だけです。`,
  },
};
