// follows English 01913a298fb5
import type { Words } from './strings.ts';

const list = (names: readonly string[]): string => names.join('、');

export const ja: Words = {
  title: 'TaintとTolerationの照合',
  recreate: 'Podを再作成',
  close: (node) => `${node}を閉鎖`,
  wait: (seconds) => `${seconds}秒待つ`,
  time: '時間',
  caption: (node) => `Taintをオンにすると${node}に付きます`,
  corner: 'PodとそのToleration',
  noToleration: 'Tolerationなし',
  anyKey: '任意のキー',
  anyValue: '任意の値',
  anyEffect: '任意の効果',
  none: 'なし',
  gone: '削除済み',
  seconds: (seconds) => `${seconds}秒`,
  countdown: (seconds) => `${seconds}秒後に退避`,
  mark: (pod) => `${pod}が退避`,
  cell: {
    tolerated: '許容',
    limited: (seconds) => `${seconds}秒間`,
    PreferNoSchedule: '避ける',
    NoSchedule: '入れない',
    NoExecute: '退避',
    label: (pod, taint, verdict) => `${pod}と${taint}：${verdict}`,
  },
  comparison: {
    hint: 'セルを選ぶと、そのTolerationとTaintを比較できます。',
    title: (pod, taint) => `${pod}と${taint}`,
    nothing: 'このPodには比較するTolerationがありません。',
    matches: (wanted, found) => `${wanted}は${found}に一致`,
    differs: (wanted, found) => `${wanted}は${found}と不一致`,
  },
  status: {
    noNode: (node) => `${node}は削除されました。リセットすると元に戻ります。`,
    untainted: (node) => `${node}にはTaintがないので、どのPodでも動かせます。`,
    evicted: (pods) => `NoExecuteが${list(pods)}を退避させました。オーナーのないPodは補充されません。`,
    counting: (pod, time) => `${pod}は、tolerationSecondsが切れる${time}まで残れます。`,
    pending: (pods) => `${list(pods)}を受け入れるノードがありません。`,
    stayed: (pods, node) =>
      `NoScheduleが防ぐのは新規の配置だけなので、${list(pods)}は許容していなくても${node}に残れます。`,
    notForbidden: (pods, node) =>
      `PreferNoScheduleはスコアを下げるだけなので、${list(pods)}は許容していなくても${node}で動けます。`,
    keptOut: (pods, node) => `${list(pods)}は${node}に入れません。`,
    avoiding: (pods, node) => `${list(pods)}にとって、${node}のスコアは低くなりました。`,
    elsewhere: (pods, node) =>
      `${list(pods)}は${node}でも動けますが、別のノードに行きました。TolerationはPodを引き寄せません。`,
    allTolerate: (node) => `${node}上のPodはすべて、そのTaintを許容しています。`,
  },
};
