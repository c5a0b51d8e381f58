// follows English c4ed7f263c06
import { humanDuration } from '../../api/duration.ts';
import { SECOND } from '../../api/time.ts';
import { ZONE_LABEL } from '../../api/well-known.ts';
import type { WhatIfWords } from './describe.ts';
import type { Arrival, Leaver } from './types.ts';

const NAMED = 5;

const short = (key: string): string => key.replace(/^default\//, '');
const some = (keys: readonly string[]): string =>
  keys.slice(0, NAMED).map(short).join('、') + (keys.length > NAMED ? `、ほか${keys.length - NAMED}件` : '');
const pods = (fate: string) => (count: number) => `${count}個のPodが${fate}`;

const leaver = ({ pod, from }: Leaver): string => `${short(pod)}（${from || 'Pending'}）`;
const arrival = ({ pod, to, tiedNodes }: Arrival): string =>
  `${short(pod)}（${to}${tiedNodes ? `、${tiedNodes}台が同点` : ''}）`;

export const japanese: WhatIfWords = {
  question: (question) => {
    if ('drain' in question) return `${question.drain}をdrainした場合：`;
    if ('loseZone' in question) return `ゾーン${question.loseZone}の全ノードが応答しなくなった場合：`;
    return `${question.scale}のレプリカ数を${question.to}にした場合：`;
  },
  problems: {
    noNode: ({ name }) => `「${name}」という名前のノードはありません。`,
    noZone: ({ name }) => `ラベル${ZONE_LABEL}=${name}を持つノードはありません。`,
    noWorkload: ({ name }) => `そのNamespaceに、「${name}」というDeployment、StatefulSet、ReplicaSetはありません。`,
    notScalable: ({ name }) => `${name}には、スケールできるレプリカがありません。`,
    badCount: () => 'レプリカ数は0以上の整数にしてください。',
    apiDown: () => 'APIサーバーが動いていないため、何も試せません。',
    failed: ({ message }) => `実行できませんでした：${message}`,
  },
  blocks: {
    daemonSetPods: ({ pods }) => `drainには--ignore-daemonsetsが必要で、${some(pods)}はそのまま残ります。`,
    barePods: ({ pods }) => `${some(pods)}を管理するコントローラーがないため、drainには--forceが必要です。`,
    emptyDir: ({ pods }) => `drainには--delete-emptydir-dataが必要で、${some(pods)}のemptyDirのデータは失われます。`,
    budget: ({ budgets, pods }) =>
      budgets.length > 1
        ? `drainは失敗します。${some(pods)}は、複数のPDB（${some(budgets)}）の対象である間は退避できません。`
        : `drainは完了しません。10分たっても、PodDisruptionBudget ${some(budgets)}が${some(pods)}の退避を止めています。`,
    terminating: ({ pods }) =>
      `${some(pods)}がTerminatingのままです。drainはこのようなPodを待ち続け、StatefulSetは代わりを作りません。`,
    refused: ({ owner, message }) => `${owner}はPodを作成できません：${message}`,
    controlPlaneDown: ({ programs }) =>
      `コントロールプレーンの一部が停止しているか、到達できません：${programs.join('、')}。`,
    noNodeReady: () =>
      'Readyなノードが1台も残りません。ノードコントローラーはこれを自分側の障害とみなし、何も退避させません。',
  },
  titles: {
    blocks: (count) => `妨げが${count}件`,
    lost: pods('完全に消失'),
    pending: pods('Pendingのまま'),
    preempted: pods('プリエンプト対象'),
    stranded: pods('失われたノードに残留'),
    removed: pods('代わりなしで削除'),
    moves: pods('移動'),
    added: pods('増加'),
  },
  summary: (titles) => (titles.length > 0 ? `${titles.join('、')}。` : '影響を受けるPodはありません。'),
  move: (move) => `${leaver(move.old)} → ${arrival(move.new)}`,
  arrival,
  leaver,
  pending: (pods, message) => `${some(pods)}：${message ?? '配置を試みたスケジューラーはありません。'}`,
  duration: (seconds) => `最後のPodがなくなるか配置されるのは、${humanDuration(seconds * SECOND)}後です。`,
  ties: 'Kubernetesは、同点のノードからはランダムに選びます。今回は同点があったため、これはありうる結果の1つです。',
  unchanged: 'これはコピーで実行した結果です。クラスターは変わっていません。',
};
