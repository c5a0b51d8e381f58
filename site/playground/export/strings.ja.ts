// follows English 56be81d9a32c
import type { Words } from './strings.ts';

const SHOWN = 6;
const some = (names: readonly string[]): string =>
  names.slice(0, SHOWN).join('、') + (names.length > SHOWN ? `、ほか${names.length - SHOWN}件` : '');

export const ja: Words = {
  intro: '手元のマシンのkind、Docker、kubectlを使って、このクラスターを本物のKubernetesで再現します。',
  create: '現在のクラスターをエクスポート',
  download: (file) => `${file}をダウンロード`,
  steps: '2つのファイルを同じフォルダーに保存し、そこで次を実行します',
  caution: '本物のコンテナが動きます。ほかの人から受け取ったクラスターなら、先にマニフェストを読んでください。',
  differs: '異なる点',
  always: [
    'ノードのサイズ。kindの各ノードはマシンのCPUとメモリをすべて報告し、拡張リソースは報告しません。そのため、ここでは収まらないPodが収まることがあります。',
    '配置。コントローラーはPodを作り直すので、それらは現在のTaintとcordonのもとで改めてスケジュールされます。オーナーのないPodは、現在の配置先ノードに固定されます。',
    '変更したスケジューラー設定など、ノード上のファイルはコピーされません。',
  ],
  names: (names) =>
    `ノード名。kindが独自の名前を付け、マニフェストもそれを使います：${some(names.map(([ours, theirs]) => `${ours}は${theirs}`))}。`,
  manyNodes: (count) => `${count}台のノードがそれぞれコンテナになるため、マシンで動かしきれないことがあります。`,
  gaps: {
    downNodes: (names) => `次のノードは、自分で停止しないかぎりReadyになります：${some(names)}。`,
    staticPods: (names) => `次のstatic Podは含まれません：${some(names)}。`,
    schedulers: (names) => `次のスケジューラーを動かさないと、PodはPendingのままです：${some(names)}。`,
    systemObjects: (names) => `次のものはシステムのNamespaceにあるため、含まれません：${some(names)}。`,
    dependents: (names) => `次のものには、Secret、ConfigMap、またはPVCを自分で追加する必要があります：${some(names)}。`,
  },
};
