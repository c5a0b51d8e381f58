// follows English cbfe4f6096c6
import type { Fault } from '#engine/scheduler/decision.ts';
import type { Words } from './strings.ts';
import type { Miss } from './trials.ts';

const fault = ({ line, message }: Fault): string => (line ? `${line}行目：${message}` : message);

function given({ figures }: Miss): string {
  const each = figures.map((figure, at) => `node0${at + 1}が"${figure.replace('/', '" + "')}"`);
  return each.length === 0
    ? 'ワーカーがないとき'
    : `${each.length === 1 ? 'ワーカーが1台だけで、' : ''}${each.join('、')}のとき`;
}

export const ja: Words = {
  title: '自作のスケジューラー',
  code: 'コード',
  tabs: { mine: '自作', 'first-worker-wins': 'バグ1', 'wants-two-workers': 'バグ2', 'least-usage': '解答' },
  older: (number) => `旧版${number}`,
  original: '元のコード',
  deploy: 'デプロイ',
  editor: 'スケジューラーのコード',
  loadFailed: 'エディターを読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
  checklist: 'チェック',
  checks: {
    lowest: '合計が最小',
    one: 'ワーカー1台',
    none: 'ワーカーなし',
    broken: '不正値は100',
    notExcluded: '不正値でも候補',
  },
  states: { untried: '未実行', passed: '合格', failed: '不合格' },
  notDeployed:
    'このコードは未デプロイです。デプロイするとチェックが実行されます。入力内容はこのブラウザーに保存されます。',
  readOnly: 'これは元のコードで、編集できません。オフにすると自分の版に戻ります。',
  passed: '5つのチェックすべてに合格です。どのテスト用クラスターでも、ルールどおりに動きます。',
  missed: (miss) =>
    miss.fault
      ? `${given(miss)}、コードが失敗しました。${fault(miss.fault)}`
      : `${given(miss)}、コードの選択は${miss.picked.join('または') || '「なし」'}でした。ルールでは${miss.wanted}です。`,
  fault,
  refused: (cause) => `デプロイされませんでした。${fault(cause)}`,
  pods: 'Pod',
  addOne: 'Podを追加',
  addBurst: '6つ追加',
  wait: '30秒待つ',
  workers: 'ワーカー',
  count: (count) => (count === 0 ? 'なし' : count === 1 ? '1台' : '3台'),
  breakReport: '不正なレポート',
  cpu: 'CPU',
  memory: 'メモリ',
  reported: (age) => (age === null ? 'レポートなし' : `${age}秒前に送信`),
  now: '現在',
  absent: 'なし',
  log: (pod) => (pod ? `${pod}のconsole.log` : 'console.log'),
  start: 'コードをデプロイしてから、Podを追加してください。',
  addAPod: 'my-schedulerが動いています。配置するPodを追加してください。',
  unseen: (pod) => `${pod}はPendingです。指定先のmy-schedulerが動いていません。コードをデプロイしてください。`,
  pending: (pod, message) => `${pod}はPendingのままです：${message}`,
  placed: (pod, node) => `my-schedulerが${pod}を${node}にバインドしました。`,
  lag: (age, pods) => `そのワーカーのレポートは${age}秒前のもので、その後にバインドされた${pods}個のPodを含みません。`,
};
