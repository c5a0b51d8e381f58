// follows English 70560dabfd55
import type { Reason } from './reading.ts';
import type { Words } from './strings.ts';

const because = ({ plugin, chosen, other, high, low }: Reason): string =>
  `${plugin}が${high}点対${low}点で${other}より${chosen}を優先します`;

export const ja: Words = {
  title: '2つのプロファイル、同じワークロード',
  workload: '小さなPodを8つ、次に大きなPodを1つ',
  workloads: { separate: '別々のPod', replicas: '1つのDeployment' },
  profile: ['左のプロファイル', '右のプロファイル'],
  file: ['左のファイル', '右のファイル'],
  configs: { default: 'デフォルト', most: 'ビンパッキング', ratio: '75%まで詰める', unspread: '分散なしで詰める' },
  next: '次のPod',
  firstDifference: '最初の違い',
  end: '最後まで',
  pods: 'Podごと',
  large: '大',
  step: (pod, differs) => `Pod ${pod}：${differs ? '別の' : '同じ'}場所`,
  others: 'その他',
  scores: (pod) => `Pod ${pod}のスコア`,
  otherPlugins: 'ほかのプラグイン',
  total: '合計',
  filtered: '除外',
  chosen: '選択',
  used: '使用ノード数',
  most: '1台の最多Pod数',
  largePod: '大きなPod',
  toCome: 'これから',
  fits: '入る',
  pending: 'Pending',
  status: {
    same: (pod, node) => `どちらのプロファイルもPod ${pod}を${node}に置きます。`,
    tie: (pod, node) =>
      `Pod ${pod}では同点のノードがあります。${node}は両側で最高点なので、どちらもそれを選びます。ここでは偶然で差はつきません。`,
    nowhere: (pod) => `どちらの側でも、Pod ${pod}が入るノードはありません。`,
    first: (pod, left, right) => `最初の違いはPod ${pod}です。左では、${because(left)}。右では、${because(right)}。`,
    apart: (pod, left = 'なし', right = 'なし') => `Pod ${pod}の配置先は、左では${left}、右では${right}です。`,
    never: 'このワークロードでは、2つのプロファイルに違いは出ません。',
    used: (left, right) => `小さなPodが使うノードは、左が${left}台、右が${right}台です。`,
    large: (left, right) => {
      if (left === right) return `大きなPodは、どちらの側にも${left ? '入ります' : '入りません'}。`;
      return `大きなPodが入るのは${left ? '左' : '右'}だけです。反対側には、3 CPU空いたノードがありません。`;
    },
  },
};
