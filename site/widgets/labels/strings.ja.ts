// follows English e1f54710fc68
import type { Words } from './strings.ts';

const show = (value: string): string => value || '""';
const anyOf = (values: readonly string[] = []): string => values.map(show).join('または');
const noneOf = (values: readonly string[] = []): string =>
  values.length > 1 ? `${values.map(show).join('、')}のどれでもない` : `${anyOf(values)}ではない`;

export const ja: Words = {
  title: 'セレクターを入力する',
  lookAt: '対象',
  resources: { pods: 'Pod', nodes: 'ノード' },
  selector: 'セレクター（-lの後ろ）',
  run: '実行',
  suggestions: 'または例を試す',
  label: (pod, label) => `${pod}に${label}を付ける`,
  reads: '意味',
  and: 'かつ',
  anything: 'ラベルは何でもよい（なくてもよい）',
  meaning: ({ key, operator, values }) =>
    ({
      In: `${key}が${anyOf(values)}`,
      NotIn: `${key}がないか、${noneOf(values)}`,
      Exists: `ラベル${key}がある`,
      DoesNotExist: `ラベル${key}がない`,
      Gt: `${key}が${anyOf(values)}より大きい整数`,
      Lt: `${key}が${anyOf(values)}より小さい整数`,
    })[operator],
  reason: ({ key, operator, values }, value, holds) => {
    if (value === undefined) return `${key}ラベルがない`;
    const fact = `${key}は${show(value)}`;
    const ending = holds ? 'い' : 'くない';
    return {
      In: holds ? fact : `${fact}で、${noneOf(values)}`,
      NotIn: holds ? `${fact}で、${noneOf(values)}` : fact,
      Exists: `キー${key}がある`,
      DoesNotExist: `キー${key}がある`,
      Gt: `${fact}で、${anyOf(values)}より大き${ending}`,
      Lt: `${fact}で、${anyOf(values)}より小さ${ending}`,
    }[operator];
  },
  match: '一致',
  noMatch: '不一致',
  holds: '成立：',
  fails: '不成立：',
  builtIn: (count) => `+組み込み${count}個`,
  more: (count) => `ほか${count}件`,
  count: (matches, all, resource) => `このセレクターは、${resource} ${all}件のうち${matches}件を選びます。`,
  missingKey: (name, key) => `${key}ラベルのない${name}も含まれます。キーがなければ、!=とnotinは成立します。`,
  comma: 'カンマはANDです。条件を1つでも満たさないオブジェクトは除外されます。',
  empty: '空のセレクターには、満たすべき条件がありません。',
  refused: 'kubectlがエラーを返したので、何も選択されていません。',
};
