// follows English caef15e1ddd5
import { formatTaint } from '../api/taints.ts';
import type { Requirement } from '../api/types/index.ts';
import type { PreemptionRival } from '../scheduler/decision.ts';
import type { ExplainWords } from './english.ts';
import type { Obstacles } from './types.ts';

const MAX_NAMES = 4;

const some = (names: readonly string[]): string =>
  names.slice(0, MAX_NAMES).join('、') + (names.length > MAX_NAMES ? `、ほか${names.length - MAX_NAMES}件` : '');
const pairs = (map: Readonly<Record<string, string>>): string =>
  Object.entries(map)
    .map((entry) => entry.join('='))
    .join('、');
const rule = ({ key, operator, values }: Requirement): string =>
  `${key} ${operator}${values ? ` [${values.join(', ')}]` : ''}`;

function podsWith(selector: string): string {
  if (selector === '{}') return '任意のラベルのPod';
  return selector === 'null' ? '対象のPod（labelSelectorがないため該当なし）' : `${selector}に一致するPod`;
}

const unmet =
  (whose: string) =>
  ({ term, terms, requirement }: Obstacles['nodeAffinity']): string => {
    const subject = `${whose}のノードアフィニティの${terms > 1 ? `${term + 1}番目の項（${terms}個のうち1つを満たせば十分）` : '項'}`;
    return requirement
      ? `${subject}は、${rule(requirement)}を要求しています。`
      : `${subject}は空なので、どのノードにも一致しません。`;
  };

const LOST_ON: Record<PreemptionRival['lostOn'], string> = {
  violations: 'PDB違反がより多い',
  highestPriority: 'プリエンプト対象の優先度がより高い',
  prioritySum: 'プリエンプト対象がより多いか、優先度の合計がより高い',
  victimCount: 'プリエンプト対象がより多い',
  startTime: 'プリエンプト対象の稼働時間がより長い',
  chance: '同点のためランダムに決定',
};

export const japanese: ExplainWords = {
  obstacles: {
    cordoned: () => 'ノードがcordonされています。',
    taint: ({ taint }) => `PodがTaint ${formatTaint(taint)}を許容していません。`,
    nodeSelector: ({ key, value, here }) => {
      const found = !here
        ? 'ノードにはありません'
        : here.found === undefined
          ? `ノードにラベル${key}がありません`
          : `ノードは${key}=${here.found}です`;
      return `PodのnodeSelectorは${key}=${value}を要求していますが、${found}。`;
    },
    nodeAffinity: unmet('Pod'),
    addedAffinity: unmet('スケジューラープロファイル'),
    hostPort: ({ port, protocol, here }) =>
      `ホストポート${port}/${protocol}は${here ? `${some(here.pods)}が` : ''}使用中です。`,
    resource: ({ resource, requested, here }) =>
      `Podは${resource}を${requested}リクエストしていますが、未リクエストの残りは${here.free === '0' ? 'ありません' : `最大でも${here.free}です`}。`,
    podCount: ({ here }) => `ノードのPod数が上限${here ? `（${here.limit}）` : ''}に達しています。`,
    spreadLabel: ({ topologyKey }) => `Podは${topologyKey}で分散する必要がありますが、ノードにそのラベルがありません。`,
    spread: ({ topologyKey, selector, maxSkew, here }) =>
      `${podsWith(selector)}の${topologyKey}間のスキューが${here?.skew === undefined ? '大きくなりすぎます' : `${here.skew}になります`}。maxSkewは${maxSkew}です。`,
    podAffinity: ({ rules }) =>
      `Podのアフィニティは、${rules.map(({ selector, topologyKey }) => `同じ${topologyKey}にある${podsWith(selector)}`).join('であり、かつ')}を必要としていますが、存在しません。`,
    podAntiAffinity: ({ selector, topologyKey }) =>
      `Podのアンチアフィニティは、同じ${topologyKey}に${podsWith(selector)}があることを禁じていますが、該当するPodがあります。`,
    repelled: ({ selector, topologyKey, here }) =>
      `${here ? some(here.pods) : 'ほかのPod'}のアンチアフィニティが、${podsWith(selector)}をこの${topologyKey}から締め出しています。`,
    reserved: () => 'この場所は、優先度が同じかより高い、このノードを指名済みのPodのために確保されています。',
  },
  blockers: {
    gates: ({ gates }) =>
      `次のスケジューリングゲートが外されるまで、どのスケジューラーも扱いません：${gates.join('、')}。`,
    unknownScheduler: ({ scheduler }) =>
      `スケジューラー「${scheduler}」を指定していますが、その名前のものは動いていません。`,
    schedulerDown: () => 'kube-schedulerが動いていないため、配置は試みられていません。',
    noProfile: ({ scheduler }) =>
      `kube-schedulerは動いていますが、処理を担っているものの中に、プロファイル「${scheduler}」を持つものがありません。`,
    customScheduler: ({ scheduler }) => `配置は、独自のルールを持つ「${scheduler}」が決めます。`,
    brokenProfile: ({ scheduler, error }) => `プロファイル「${scheduler}」は、配置の試行を完了できません：${error}`,
    noNodes: () => 'クラスターにノードがありません。',
    imported: ({ recorded }) =>
      recorded
        ? `シミュレーターでは配置できてしまいます。つまり原因はシミュレートの対象外で、対処法も試せません。本物のスケジューラーのメッセージ：${recorded}`
        : 'シミュレーターでは配置できます。ダンプの取得時点で、本物のスケジューラーはまだ配置を試していませんでした。',
  },
  edits: {
    uncordon: ({ node }) => `${node}をuncordonします。`,
    untaint: ({ node, taint }) => `${node}からTaint ${formatTaint(taint)}を外します。`,
    label: ({ node, key, value }) => `${node}にラベル${key}=${value}を付けます。`,
    unlabel: ({ node, key }) => `${node}からラベル${key}を外します。`,
    deletePod: ({ pod }) => `Pod ${pod}を削除します。`,
    tolerate: ({ taint }) => `Taint ${formatTaint(taint)}を許容します。`,
    dropSelector: ({ key }) => `nodeSelectorから${key}を外します。`,
    dropRequirement: ({ requirement }) =>
      requirement ? `ノードに${rule(requirement)}を要求するのをやめます。` : '必須のノードアフィニティを削除します。',
    dropHostPort: ({ port }) => `ホストポート${port}の使用をやめます。`,
    request: ({ resource, from, to }) => `Podがそれで足りるなら、${resource}のリクエストを${from}から${to}に下げます。`,
    maxSkew: ({ topologyKey, to }) => `${topologyKey}のmaxSkewを${to}に上げます。`,
    softenSpread: ({ topologyKey }) => `${topologyKey}での分散を、必須から優先条件に緩めます。`,
    softenAffinity: () => 'Podアフィニティを、必須から優先条件に緩めます。',
    softenAntiAffinity: ({ selector }) => `${podsWith(selector)}へのアンチアフィニティを、必須から優先条件に緩めます。`,
    ungate: () => 'スケジューリングゲートを外します。',
    defaultScheduler: () => 'デフォルトのスケジューラーを使います。',
  },
  actions: {
    wait: () => '待ちます。何も変えなくても、2分以内にPodのノードが決まります。',
    startScheduler: () =>
      'kube-schedulerをデフォルトのプロファイルで起動します。kubeadmなら、/etc/kubernetes/manifests/kube-scheduler.yamlを確認してください。',
    startKubelet: ({ node }) => `${node}のkubeletを起動します。`,
    reconnect: ({ node }) => `${node}をネットワークに再接続します。`,
    addNode: ({ count, allocatable, labels }) =>
      `割り当て可能量が${pairs(allocatable)}${pairs(labels) ? `で、ラベルが${pairs(labels)}` : ''}のノードを${count}台追加します。`,
  },
  notes: {
    mirror: ({ node }) =>
      `${node}のkubeletがファイルから実行しているstatic Podのミラーです。スケジューラーは関与していません。`,
    unrecorded: ({ node }) =>
      `${node}にありますが、スケジューラーが選んだ記録はありません。マニフェストかBindingでnodeNameが設定されたか、インポートされたか、非常に大きなクラスターで記録が破棄されたかのいずれかです。`,
    untried: () => 'スケジューラーはまだ配置を試していません。',
    held: () => 'クラスターのインポート時にPendingだったため、そのままにしています。',
  },
  decision: {
    error: 'スケジューラーがエラーで失敗しました。',
    none: '配置できるノードがありません。',
    preempting: (node) => `配置できるノードはまだありません。${node}のPodをプリエンプトしました。`,
    tie: (node, count) => `同点の${count}台からランダムに選ばれた${node}にバインドされました。`,
    highest: (node) => `スコアが最も高い${node}にバインドされました。`,
    nominated: (node) => `このPodのために場所が空けられた${node}にバインドされました。`,
    only: (node) => `${node}にバインドされました。配置できる唯一のノードだったため、スコアリングは行われていません。`,
    verdicts: { rejected: '除外', chosen: '選択', tied: '同点', fits: '配置可' },
    score: (total) => `スコア ${total}`,
    skipped: (count) => `ほかの${count}台のノードは調べられていません。`,
    unlisted: (count) => `ほかの${count}台のノードは表示を省略しています。`,
    preempted: ({ node, victims, violations }) =>
      `${node}でプリエンプト：${victims.join('、')}${violations > 0 ? '（PDBに違反して実行）' : ''}`,
    passedOver: ({ node, victims, lostOn }) => `${node}は見送り：${victims.join('、')}（${LOST_ON[lostOn]}）`,
    says: (message) => `Kubernetesのメッセージ：${message}`,
  },
  custom: {
    failed: (scheduler) => `${scheduler}が失敗したため、PodはPendingのままです。`,
    halted: 'コードを変更するまで、どのPodも配置しません。',
    none: (scheduler, message) => `${scheduler}はノードを選びませんでした：${message}`,
    leastUsage: (node, scheduler) =>
      `${scheduler}が${node}にバインドしました。CPUとメモリの使用率の合計をこれより低く報告したワーカーはありません。`,
    picked: (node, scheduler) => `${scheduler}が、pickの返した${node}にバインドしました。`,
    tie: (node, scheduler, count) => `${scheduler}が、同点の${count}台からランダムに選んだ${node}にバインドしました。`,
    highest: (node, scheduler) => `${scheduler}が、スコアの最も高い${node}にバインドしました。`,
    only: (node, scheduler) => `${scheduler}が、filterを唯一通過した${node}にバインドしました。`,
    filtered: 'filterがfalseを返しました',
    passedOver: '選外',
    sum: (cpu, memory, total) => `CPU ${cpu} + メモリ ${memory} = ${total}`,
  },
  headings: {
    obstacles: '現在配置を妨げているものすべて',
    fixes: '対処法（それぞれクラスターのコピーで検証済み）',
    advice: 'kubectl以外の対処法（同じく検証済み）',
  },
  nodes: (names) => (names.length > MAX_NAMES ? `${names.length}台のノード（${some(names)}）` : some(names)),
  otherNodes: (count) => `残り${count}台のノード`,
  onNodes: (count, obstacle) => `${count}台：${obstacle}`,
  fits: 'Podを妨げるルールはありません。',
  noFix: 'どの変更を試しても、Podは動きませんでした。',
  target: ({ kind, name }, recreates) => {
    if (kind === 'Pod') return recreates ? 'Podは作り直されます。' : 'Podは作り直さずに変更されます。';
    return recreates
      ? `${kind} ${name}は作り直され、最初からやり直しになります。`
      : `${kind} ${name}のテンプレートが変更されます。`;
  },
  inferred: ({ kind }) => `この${kind}はクラスターにないため、Podから推定しました。`,
  runs: (node) => `その結果、Podは${node}で動きます。`,
  doesNotStart: (node) => `その結果、Podは${node}に配置されますが、コンテナは起動しません。`,
  nothingMoves: 'ほかのPodに影響はありません。',
  moves: {
    placed: (pods) => `あわせて配置されるPod：${some(pods)}。`,
    preempted: (pods) => `プリエンプトされるPod：${some(pods)}。`,
    replaced: (pods) => `新しいPodに置き換わるPod：${some(pods)}。`,
    removed: (pods) => `停止するPod：${some(pods)}。`,
    pending: (pods) => `Pendingのまま残るPod：${some(pods)}。`,
  },
};
