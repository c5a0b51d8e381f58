// follows English c9e39df72722
import { PENDING } from '../placement.ts';
import type { FailureWords, Problems, Range, SpreadFault } from './problems.ts';

function range({ min, max }: Range): string {
  if (min === max) return `${min}個`;
  if (max === undefined) return `${min}個以上`;
  return min === undefined ? `${max}個以下` : `${min}〜${max}個`;
}

function spread({ by, broken }: SpreadFault): string {
  if ('maxSkew' in broken) return `${by}の値ごとのPod数の差は${broken.maxSkew}以下`;
  if ('domains' in broken) return `Podのある${by}の値は${range(broken.domains)}`;
  return `${by}の値ごとのPodは${range(broken.each)}`;
}

const tally = ({ counts }: SpreadFault): string =>
  Object.entries(counts)
    .map(([domain, count]) => `${domain}に${count}個`)
    .join('、');
const value = (json: string | undefined): string => json ?? '未設定';
const place = (node: string): string => (node === PENDING ? 'Pending' : `${node}上`);

function podState({ pod, status, message }: NonNullable<Problems['ready']['example']>, isUnready: boolean): string {
  if (message) return `${pod}は${status}です：${message}`;
  return `${pod}は${status}です${isUnready && status === 'Running' ? 'が、Readyではありません' : ''}。`;
}

export const japanese: FailureWords = {
  problems: {
    missing: ({ object, status }) =>
      status
        ? `${object}は稼働している必要がありますが、ステータスは${status}です。`
        : `${object}が必要ですが、存在しません。`,
    present: ({ object }) => `${object}はなくなっている必要がありますが、まだ残っています。`,
    field: ({ object, path, expected, found }) =>
      `${object}の${path}には${expected}が必要ですが、実際は${value(found)}です。`,
    bound: ({ object, path, atLeast, atMost, found }) => {
      const bounds = [atLeast && `${atLeast}以上`, atMost && `${atMost}以下`].filter(Boolean).join('');
      return `${object}の${path}は${bounds}である必要がありますが、実際は${value(found)}です。`;
    },
    unwanted: ({ object, path, found }) => `${object}の${path}に${found}があってはいけませんが、含まれています。`,
    changed: ({ object, path, expected, found }) =>
      `${object}の${path}は元のまま（${value(expected)}）である必要がありますが、実際は${value(found)}です。`,
    replaced: ({ object, status }) =>
      `${object}はそのまま残す必要がありますが、${status ? `終了しています（${status}）` : '削除されました'}。`,
    deleted: ({ pod }) => `${pod}は退避させる必要がありますが、削除されました。削除ではPDBは確認されません。`,
    count: ({ pods, expected, found }) => `${pods}は${range(expected)}である必要がありますが、実際は${found}個です。`,
    ready: ({ pods, expected, found, example }) =>
      `${pods}のうちReadyなものは${range(expected)}である必要がありますが、実際は${found}個です。` +
      (example ? podState(example, found < (expected.min ?? 0)) : ''),
    node: ({ pod, expected, found }) =>
      `${pod}は${expected.map(place).join('または')}である必要がありますが、実際は${place(found)}です。`,
    spread: (fault) => `${spread(fault)}である必要がありますが、実際は${tally(fault)}です。`,
    bypassed: ({ pod, node }) => `${pod}はスケジューラーが配置する必要がありますが、${node}が直接指定されています。`,
    luck: ({ pod, node, other, spread: fault }) => {
      if (other === PENDING) return `${pod}は今は${node}にありますが、作り直すとPendingのままになる可能性があります。`;
      const outcome = fault ? `その場合は${tally(fault)}になりますが、${spread(fault)}である必要があります。` : '';
      return `今の配置は偶然です。${pod}は${node}にありますが、${other}へ行くのを防ぐものがありません。${outcome}`;
    },
    file: ({ file, expected, found }) =>
      `${file}には${expected === 1 ? '答え' : `${expected}個の答え`}だけを書く必要がありますが、` +
      (found === undefined
        ? 'ホームフォルダーにそのファイルがありません。'
        : found
          ? `内容は次のとおりです：${found}`
          : '中身が空です。'),
    command: ({ command, output }) => `次のコマンドが成功する必要があります：${command}\n${output}`,
  },
  future: (problem) => `クラスターのコピーで試しました。${problem}`,
  later: (problem, seconds) =>
    `今は満たしていますが、${Math.round(seconds / 60)}分放置すると満たさなくなります。${problem}`,
};
