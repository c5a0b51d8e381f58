// follows English 0b4032594eb2
import type { DamageKind } from './damage-kinds.ts';
import { DUMP_COMMAND } from './dump.ts';
import type { ImportWords } from './english.ts';

const DAMAGE: Record<DamageKind, string> = {
  pasted:
    'プロンプト、コードフェンス、行番号など、一緒にコピーされたものがあります。kubectlの出力だけを残してください。',
  colour: 'ターミナルの色コードがあります。色を無効にして、ファイルを保存し直してください。',
  utf16: 'BOMのないUTF-16のゼロバイトがあります。ファイルをUTF-8で保存してください。',
  indentation: 'インデントの誤りがあります。タブではなくスペースを使い、同じ階層のキーをそろえてください。',
  space: '全角スペースなどの特殊な空白があります。半角スペースで入力し直してください。',
  invisible: '見えない文字があります。その行を入力し直してください。',
  lookalike: '全角文字や曲がった引用符など、形が似ているだけの文字があります。ASCII文字で入力し直してください。',
};

export const japanese: ImportWords = {
  problems: {
    empty: () => 'オブジェクトが1つも含まれていません。',
    notObjects: () =>
      `kubectlのYAMLでもJSONでもありません。表やdescribeの出力は使えません。次を使ってください：${DUMP_COMMAND}`,
    truncated: () => 'テキストの先頭か末尾が欠けています。出力をファイルに保存して、それをインポートしてください。',
    tooLarge: ({ megabytes }) => `上限の${megabytes} MBを超えています。ダンプする種類かNamespaceを減らしてください。`,
    tooMany: ({ kind, count, limit }) => `${kind}が${count}個ありますが、上限は${limit}個です。`,
    kubectlError: ({ detail }) => `kubectlのエラーだけで、オブジェクトがありません：${detail}`,
    syntax: ({ line, detail }) => (line ? `${line}行目を読み取れません：${detail}` : `読み取れません：${detail}`),
    damage: ({ line, kind }) => `${line}行目に${DAMAGE[kind]}`,
    badObject: ({ object, detail }) => `${object}を読み取れません：${detail}`,
    incomplete: ({ object, field }) =>
      `${object}に${field}がありません。テキストが途中で切れたり、編集されたりしていませんか？`,
    otherKinds: ({ kinds }) => `インポート対象外の種類しか含まれていません：${kinds.join('、')}。`,
    manifest: () => 'これは適用するためのマニフェストで、クラスターの状態ではありません。',
    fragment: () => 'これはPodのspecの一部です。適用するには、Podの中に入れる必要があります。',
  },
  gaps: {
    heldWorkloads: {
      what: 'ダンプ内で、次のワークロードのPodは要求どおりにそろっていません。Podの追加や削除はしていません。',
      affects:
        '足りないPodは場所を取らず、drainにも現れません。ワークロード自体、そのPod、またはDaemonSetのノードが変わると、要求どおりに調整されます。',
    },
    volumes: {
      what: 'ボリュームとデバイスのクレームはシミュレートしていません。',
      affects:
        'これらのPodを配置できるノードは、表示より少ない可能性があります（ディスクと同じゾーンのノードだけ、など）。',
    },
    schedulers: {
      what: '次のスケジューラーは、ここでは動きません。',
      affects: 'それらが担当するPendingのPodは診断されず、担当Podの代わりに作られるPodはPendingのままです。',
    },
    missingOwners: {
      what: '次のPodのオーナーがダンプにありません。Podは残してあります。',
      affects: '削除や退避のあとに代わりは作られず、オーナーをもとに数えるPDBがdrainを止めることがあります。',
    },
    missingNodes: {
      what: 'ダンプにないノードで動いているPodがあります。Podは残してあります。',
      affects: 'それらのノードはどの診断にも含まれず、そこにあるPodは分散やアフィニティで考慮されません。',
    },
    silentNodes: {
      what: '次のノードはReadyではなく、kubeletを起動するまでそのままです。',
      affects:
        'そこにあるPodのカウントダウンは、ダンプ内の最新の時刻から続きます。これはダンプ取得の数分前のこともあります。',
    },
    pressure: {
      what: '次のノードはリソースが逼迫しており、その状態のままです。',
      affects: '本物のkubeletはPodを退避させるかもしれませんが、ここでは退避させません。',
    },
    unready: {
      what: '次のPodはReadyではありません。ここではコンテナが動かないため、そのままです。',
      affects:
        'ロールアウトやPDBは、これらを待ち続けます。代わりのPodはReadyになりますが、本物ではまた失敗するかもしれません。',
    },
    stuck: {
      what: '次のPodは猶予期間を過ぎてもTerminatingで、そのままです。',
      affects: 'ノード上の場所を占め続けます。',
    },
    jobs: {
      what: '次のJobのPodは、ここでは完了しません。',
      affects: '完了すれば空くはずの場所が、埋まったままになります。',
    },
    mirrors: {
      what: 'static Podは、ファイルなしで残してあります。動くのはシミュレーター自身のコントロールプレーンで、設定はデフォルトです。',
      affects: '独自のスケジューラープロファイル、アドミッションWebhook、オートスケーラーは、結果に反映されません。',
    },
    inferred: {
      what: '次のオブジェクトはダンプになく、それを参照するオブジェクトから推定しました。',
      affects: 'ラベルでNamespaceを選ぶルール、デフォルトのPriorityClass、RuntimeClassの配置ルールは反映されません。',
    },
    unknownPriority: {
      what: '次のPriorityClassは、どのPodからも値を読み取れないため0としています。',
      affects: 'これらのクラスの新しいPodは、誤ってプリエンプトしたり、されたりすることがあります。',
    },
    version: {
      what: 'ノードのKubernetesのバージョンが、シミュレートしているものと異なります。',
      affects: 'スケジューラーのメッセージや、ときには選択も異なることがあります。',
    },
    unknownFields: {
      what: '次のフィールドは、シミュレートしているバージョンにないため取り除きました。',
      affects: 'それらが配置に与える影響は、結果に反映されません。',
    },
    otherKinds: {
      what: '次の種類のオブジェクトは、インポートしていません。',
      affects: 'スケールやゾーンへの固定など、それらがPodに与える影響は、結果に反映されません。',
    },
    otherLines: {
      what: '次の行は、YAMLでもJSONでもないため読み飛ばしました。',
      affects: 'kubectlのエラーが含まれている場合、ダンプのオブジェクトが欠けているかもしれません。',
    },
  },
  verdicts: {
    same: '本物のクラスターと同じ理由でPendingです。',
    differs: 'ここでもPendingですが、本物のスケジューラーのメッセージは異なります。',
    placeable:
      'シミュレーターでは配置できますが、本物のクラスターでは未配置でした。変更するか置き換えるまで、Pendingのままです。',
    untried: '試していません。スケジューリングゲートがあるか、担当のスケジューラーがここでは動いていません。',
  },
  imported: (counts, time) => `${counts}をインポートしました。時計は${time}から始まります。`,
  always: 'ここではコンテナは動きません。新しいPodはすぐReadyになり、表示される使用量は実際のものではありません。',
  pendingHeading: 'PendingのPod',
  gapsHeading: 'シミュレートしていないもの',
  recorded: (message) => `本物：${message}`,
  ours: (message) => `シミュレーター：${message}`,
  pods: (names) => `Pod：${names}`,
  andMore: (names, count) => `${names}、ほか${count}件`,
};
