// follows English c3fcd49d38da
import { japanese } from '#engine/explain/what-if/japanese.ts';
import type { Words } from './what-if-strings.ts';

export const ja: Words = {
  engine: japanese,
  question: '質問',
  kinds: { drain: 'drain', loseZone: 'ゾーン障害', scale: 'スケール' },
  targets: { drain: 'drainするノード', loseZone: '失うゾーン', scale: 'スケールするワークロード' },
  namespace: 'Namespace',
  replicas: '変更後のレプリカ数',
  noZones: 'ゾーンのラベルを持つノードがまだありません。',
  ask: 'コピーで試す',
  busy: 'コピーで実行中…',
  slow: '大きなクラスターでは10秒以上かかることがあります。その間、時計とターミナルは待機します。',
  stale: 'この結果が出たあとで、クラスターが変わりました。',
  more: (count) => `さらに表示（残り${count}件）`,
};
