// follows English 1f79c96e3af7
import type { Words } from './strings.ts';

export const ja: Words = {
  title: '1台のノードを両側から見る',
  node: 'ノード',
  inFolder: (file) => `${file}をフォルダーに置く`,
  apiServer: 'APIサーバー',
  scheduler: 'スケジューラー',
  run: '通常のPodを実行',
  delete: '削除',
  deletePod: (pod) => `${pod}を削除`,

  onMachine: (node) => `${node}上の実体`,
  inApi: 'kubectlから見えるもの',
  folder: 'マニフェストフォルダー',
  noFolder: 'kubeletはどのフォルダーも監視していません。',
  noFiles: 'ファイルはありません。',
  parked: 'フォルダーの外',
  invalid: '無効なPod',
  containers: '実行中のコンテナ',
  noContainers: 'ありません。',
  fromFile: 'ファイル由来',
  fromApi: 'API由来',
  pods: 'API上のPod',
  noPods: 'このノードにはありません。',
  mirror: 'ミラー',
  noNode: 'ノードなし',
  age: (age) => `経過 ${age}`,
  noAnswer: '応答なし',
  noAnswerWhy: 'APIサーバーが応答していません。',

  status: {
    kubeletStopped: (node) => `${node}のkubeletは停止中です。コンテナは動き続けますが、フォルダーは読まれません。`,
    disconnected: (node) =>
      `${node}はネットワークから切断されています。APIからは見えませんが、kubeletは今もフォルダーに従っています。`,
    apiOff: (count, node) =>
      `kubectlには応答がありませんが、kubeletに必要なのはフォルダーだけです。${node}はファイルから${count}個のコンテナを動かしています。`,
    apiOffEmpty: (node) =>
      `kubectlには応答がなく、${node}にstatic Podはありません。今ファイルを置いたら起動するでしょうか？`,
    pending: (pod) => `スケジューラーが動いていないので、${pod}はPendingです。static Podなら待ちません。`,
    schedulerOff: 'スケジューラーは動いていません。通常のPodを試し、次にstatic Podを試してください。',
    deleted: (pod) => `${pod}はAPI由来なので、APIで削除するとコンテナも止まります。`,
    invalid: (file, error) => `kubeletは${file}を使えません：${error}`,
    newMirror: (pod, mirrorAge, containerAge) =>
      `kubeletは${mirrorAge}前に${pod}のミラーを作り直しました。コンテナは${containerAge}の間、止まらずに動いています。`,
    unmirrored: (pod) => `${pod}はファイルから動いていますが、APIにミラーPodがありません。`,
    none: (node) => `ファイルがなければstatic Podもありません。${node}はAPIから渡されたものだけを動かします。`,
    one: (pod) => `kubeletはファイルから${pod}を動かし、そのミラーをAPIに置いています。`,
    many: (count, node) =>
      `${node}のkubeletはファイルから${count}個のPodを動かし、それぞれのミラーをAPIに置いています。`,
  },
};
