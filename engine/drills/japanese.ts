// follows English f46d3a79cf3e
import type { DrillWords } from './types.ts';

export const japanese: DrillWords = {
  comma: '、',
  and: '、',
  titles: { predict: '配置を予想する', find: '原因を特定する', fix: 'クラスターを直す' },
  questions: {
    lands:
      'Pod `{app}`はどこに配置される可能性がありますか？ありうる行き先をすべて選んでください。同点のノードは、すべて含めます。',
    ends: 'これらのコマンドのあと、Pod `{app}`はどこにある可能性がありますか？ありうる場所をすべて選んでください。',
    runs: '`{app}`のPodが配置されるのは、どのノードですか？',
    stays:
      'これらのコマンドの{seconds}秒後に、削除済みでもTerminatingでもない`{app}`のPodがあるのは、どのノードですか？',
    survives:
      'これらのコマンドは各Podの使用量を設定します。Podは再起動されません。{seconds}秒後も`{app}`が動いているのは、どのノードですか？',
  },
  notes: {
    profile: 'デフォルトのスケジューラーも、クラスターの外で動いています。',
    'usage-rule': 'スケジューラー`least-usage`は動いています。',
    'over-limit': '`+5Mi/m`のような値は、1分あたりの増加量です。',
  },
  pending: 'どこにも配置されず、Pendingのまま',
  tasks: {
    find: '次の条件が成り立つはずですが、何かが妨げています。調べて、原因をすべて選んでください。',
    fix: '次の条件が成り立つようにしてください。',
    rules: '次のルールは今は守られています。直したあとも守られている必要があります。',
  },
  isCause: 'この原因を見落としています。',
  isNoCause: 'ここでは原因ではありません。',
  hints: {
    count: '見つける原因は{count}個です。',
    runs: 'ReadyでないPodのイベントを読みましょう。Podがなければ、そのオーナーのイベントを読みます。すべてReadyなら、何がPodをそこに置いたのかを考えます。',
    static: 'static Podはそのノードのkubeletが受け持つので、`ssh`で入って調べましょう。',
    drains: 'drainを試して、止まる理由を読みましょう。',
    look: '原因{number}は、次のコマンドの出力に現れます。',
    cause: '原因{number}：{cause}',
  },
  confirm: 'Podが今どこにあるかを確認します。',
  checks: {
    runs: '`{app}`に、スケジューラーが配置したReadyなPodが{count}個あり、配置先になりうるのは{pool}だけである',
    static: 'static Pod `{pod}`が`{node}`で動いている',
    drains: '`kubectl drain {node} --ignore-daemonsets`を実行すれば1分以内に完了し、`{other}`は動き続ける',
    preempts: '`{app}`のPodが、優先度0のPodをプリエンプトできる',
    apart: '`{app}`のPodが2つ同じノードに載ることはありえない',
    'same-app':
      '`{app}`の種類、レプリカ数、イメージ、Podのアノテーションは変えず、リクエストはCPU {cpu}以上、メモリ{memory}以上にする',
    'own-scheduler': '`{app}`は`my-scheduler`（コードは`scheduler.js`）を使い続ける',
    taints: '人がノードに付けたTaintは残す',
    budget: 'PDB `{other}`は変更しない',
    others: 'ほかのワークロード、クォータ、LimitRangeは変更しない',
  },
  situations: {
    emptiest:
      'フィルターを通過したノードのうち、リクエストが最も少ないものが最高スコアになります。条件が同じノードは同点です。',
    'node-name': '`nodeName`のあるPodはスケジューラーを通らないので、スコアも`NoSchedule`のTaintも関係ありません。',
    selector: 'ノードには、`nodeSelector`のすべてのラベルが、まったく同じ値で必要です。',
    tolerations:
      'Tolerationは、キー、値（`Exists`の場合を除く）、効果（指定がない場合を除く）が一致する必要があります。ノードへの配置を許すだけで、引き寄せはしません。',
    'soft-taint': '`NoSchedule`はノードを除外します。`PreferNoSchedule`はスコアを下げるだけです。',
    'no-execute':
      '`NoExecute`は、実行中のPodをすぐに、または`tolerationSeconds`の経過後に退避させます。`NoSchedule`は何も退避させません。',
    'required-affinity':
      'ノードは、どれか1つの項の式をすべて満たす必要があります。`NotIn`は、そのラベルがないノードも受け入れます。',
    'preferred-affinity': 'ノードが満たす優先条件の重みを合計し、ほかの条件が同じなら合計が最大のノードが選ばれます。',
    room: 'リクエストは、ノードの4 CPUと8Giの残りに収まる必要があります。リミットが数えられるのはリクエストがないときだけ、Initコンテナが数えられるのはそちらの要求のほうが大きいときだけです。',
    edit: '実行中のPodの`nodeSelector`は変更できず、再確認もされません。新しいPodを作るのは`replace --force`だけです。',
    daemon: 'DaemonSetのPodは、自動でcordonを許容します。ほかのTaint、セレクター、アフィニティは通常どおり効きます。',
    static:
      'static Podは、ファイルがフォルダーにあるかぎり動きます。ファイル名は、ドットで始まらなければ何でもかまいません。ミラーを削除しても、ノードをdrainしても止まりません。',
    'not-ready':
      '応答のないノードには`NoSchedule`のTaintも付きます。これは`NoExecute`向けのTolerationでは許容されません。',
    'lost-node': '応答のないノードには、約50秒後にTaintが付きます。Podの`tolerationSeconds`は、そこから数え始めます。',
    cordon: 'cordonは、`node.kubernetes.io/unschedulable`を許容しない新しいPodをすべて締め出します。',
    budget:
      'drainが退避させるのは、PDBが許す間だけです。`delete`はPDBを無視しますが、その余裕は消費します。cordonは何も動かしません。',
    'pod-affinity':
      'Podアフィニティとアンチアフィニティは、相手のPodのノードだけでなく、`topologyKey`のドメイン全体に適用されます。',
    skew: '新しいPodを加えたゾーンと、Podが最も少ないゾーンとの差は、`maxSkew`以下でなければなりません。比べるのは、Podのセレクターとノードアフィニティが許すゾーンだけです。',
    preemption:
      'Podがプリエンプトするのは、ほかの条件では使えるノードにある、自分より優先度の低いPodだけです。対象の優先度が最も低いノードを優先します。`preemptionPolicy: Never`なら待ちます。',
    'over-limit':
      'コンテナは、メモリのリミットに達すると強制終了されます。CPUのリミットでは遅くなるだけで、リクエストは上限ではありません。',
    profile:
      'Podを配置するのは、Podが指定したスケジューラーだけです。`MostAllocated`は最も埋まったノードを、デフォルトは最も空いたノードを優先します。',
    'usage-rule':
      '`least-usage`は、cordonの有無にかかわらず、2つの数値の合計が最小のノードを選びます。解析できない数値は100として数えます。',
  },
  faults: {
    gated: [
      '`{app}`のPodにスケジューリングゲートがあります。',
      'ゲートが外されるまで、どのスケジューラーもPodを扱いません。',
    ],
    pinned: [
      '`{app}`のテンプレートが`nodeName`を設定しています。',
      '`nodeName`のあるPodは、スケジューラーを通りません。',
    ],
    'scheduler-down': [
      'kube-schedulerが動いていません。',
      'これはstatic Podなので、ファイルがマニフェストのフォルダーにある間だけ動きます。',
    ],
    'selector-typo': [
      '`{app}`の`nodeSelector`で、`pool`の値のつづりが間違っています。',
      'ラベルの値は、1文字も違わず一致する必要があります。',
    ],
    unlabelled: [
      '{pool}にラベル`pool`がありません。',
      'セレクターが照合するのはラベルだけで、アノテーションは対象外です。',
    ],
    'stray-label': [
      '`{node}`に、{pool}と同じ`pool`ラベルが付いています。',
      'セレクターはそのラベルのあるノードをすべて認めます。ラベルを外しても、DaemonSetのものを除き、実行中のPodは取り除かれません。',
    ],
    'second-selector': [
      '`{app}`は`{label}`も選択していますが、{pool}にはそれがありません。',
      '1つのノードが、`nodeSelector`のラベルをすべて持つ必要があります。',
    ],
    untolerated: [
      '{pool}にTaint `{key}`があり、`{app}`にはそのキーを持つTolerationがありません。',
      'キーは、プレフィックスも含めて完全に一致する必要があります。',
    ],
    'toleration-value': [
      'Taint `{key}`向けのTolerationの値が一致していません。',
      '`Exists`でないかぎり、Tolerationの値はTaintの値と等しい必要があります。',
    ],
    'toleration-effect': [
      'Taint `{key}`向けのTolerationが、別の効果を指定しています。',
      'Tolerationが許容するのは指定した効果だけです。指定がなければ、すべてを許容します。',
    ],
    'affinity-and': [
      '`{app}`のノードアフィニティが、`{key}`に2つの値を同時に要求しています。',
      '1つの項の式は、すべて成り立つ必要があります。「または」は別々の項に分けます。',
    ],
    'affinity-operator': [
      '`{app}`のノードアフィニティで、`{key}`の演算子が逆です。',
      '`NotIn`と`DoesNotExist`は、該当するノードからPodを遠ざけます。',
    ],
    'affinity-bound': [
      '`{app}`のノードアフィニティにある`{key}`の境界値を、{pool}がわずかに満たしていません。',
      '`Gt`と`Lt`は、境界値そのものを含みません。',
    ],
    'wrong-unit': [
      '`{app}`の`{resource}`リクエストが、ノード1台分より大きくなっています。',
      '単位に注意しましょう。`500`は500 CPUで、`Gi`は`Mi`の1,024倍です。',
    ],
    'no-room': [
      '`{app}`のCPUリクエストが必要以上に大きく、{pool}の残りも超えています。',
      'Podの使用量がどれだけ少なくても、スケジューラーはリクエストを合計します。',
    ],
    quota: [
      'クォータが`{app}`のPodの一部を拒否しています。',
      'クォータを超えるPodは作成されないので、イベントはオーナーに記録されます。',
    ],
    'default-limit': [
      'LimitRangeが、リクエストより小さいCPUリミットを`{app}`に設定しています。',
      'そのためPodが不正になります。自分でリミットを指定すれば、デフォルトの代わりに使われます。',
    ],
    paused: [
      '`{app}`のロールアウトが一時停止されています。',
      '一時停止中のDeploymentは新しいテンプレートを受け付けますが、再開するまでPodを置き換えません。',
    ],
    'replica-set': [
      '`{app}`は単独のReplicaSetで、Podがテンプレートより古いままです。',
      'ReplicaSetはPodを数えるだけです。Podを削除すれば、新しく作ります。',
    ],
    'on-delete': [
      '`{app}`の更新方式は`OnDelete`で、Podがテンプレートより古いままです。',
      '`OnDelete`では、Podを削除して初めて新しいテンプレートが反映されます。',
    ],
    'host-port': [
      'ほかのPodが`{app}`のホストポートを使っています。',
      '同じホストポートは、各ノードで1つしか使えません。',
    ],
    'static-folder': [
      '`{node}`のkubeletが、マニフェストのある場所とは別のフォルダーを読んでいます。',
      'フォルダーは、kubeletの設定の`staticPodPath`で決まります。',
    ],
    'static-hidden': [
      '`{node}`のマニフェストが、kubeletに読み飛ばされる名前になっています。',
      'kubeletは、名前がドットで始まるファイルを無視します。',
    ],
    'static-invalid': [
      '`{node}`のマニフェストが、Podとして不正です。',
      'マニフェストが不正なことは、kubeletのジャーナルにしか出ません。',
    ],
    'kubelet-stopped': [
      '{pool}でkubeletが停止しています。',
      'ハートビートのないノードには、kubeletが復帰するまでTaintが付きます。',
    ],
    disconnected: [
      '{pool}がネットワークから切断されています。',
      '到達できないノードにはTaintが付きます。ここでは`docker network connect kind`で復帰します。',
    ],
    cordoned: ['{pool}がcordonされています。', 'cordonは、誰かがuncordonするまで続きます。'],
    'tight-budget': [
      '`{other}`のPDBが、中断をまったく許可していません。',
      'drainには、`minAvailable`より多くのReadyなPodが必要です。',
    ],
    'two-budgets': ['2つのPDBが`{other}`のPodを選択しています。', '複数のPDBの対象になっているPodは退避できません。'],
    'unowned-pod': [
      '`{node}`に、どのコントローラーにも所有されていないPodがあります。',
      '`--force`がないと、drainは代わりが作られないPodの削除を拒否します。',
    ],
    'wide-domain': [
      '`{app}`のアンチアフィニティが、{pool}を1つのドメインとして扱っています。',
      '`topologyKey`の値が同じノードは、1つの場所とみなされます。',
    ],
    'no-partner': [
      '`{app}`のPodアフィニティが、存在しないPodを選択しています。',
      '必須のPodアフィニティは、そのラベルを持つPodが現れるのを待ちます。',
    ],
    'spread-key': [
      '`{app}`が、ノードにないラベルで分散しようとしています。',
      '`DoNotSchedule`では、`topologyKey`のないノードは除外されます。',
    ],
    'no-class': [
      '`{app}`が、存在しないPriorityClassを指定しています。',
      'そのようなPodは作成されないので、イベントはオーナーに記録されます。',
    ],
    outranked: [
      '{pool}に空きがなく、`{app}`の優先度はそこにあるPodより高くありません。',
      'Podがプリエンプトできるのは、自分より優先度の低いPodだけです。',
    ],
    'never-preempts': [
      '{pool}に空きがなく、`{app}`のPriorityClassはプリエンプションを許可していません。',
      '`preemptionPolicy: Never`では、優先度が高くてもキューの前に並ぶだけで、何も退避させません。',
    ],
    'low-limit': [
      '`{app}`のテンプレートが、使用量より小さいメモリリミットを設定しています。',
      'メモリのリミットに達したコンテナは`OOMKilled`になります。',
    ],
    'low-default-limit': [
      'LimitRangeが、使用量より小さいメモリリミットを`{app}`に設定しています。',
      'デフォルトのリミットはPodには現れますが、テンプレートには現れません。自分でリミットを指定しましょう。',
    ],
    'scheduler-name': [
      '`{app}`が、存在しないスケジューラーを指定しています。',
      'そのようなPodは、イベントもなくPendingのままです。通常の名前は`default-scheduler`です。',
    ],
    'pick-label': [
      '`scheduler.js`が、間違ったフィールドでプールを探しています。',
      '存在しないフィールドは`undefined`なので、フィルターはエラーも出さずに全ノードを除外します。',
    ],
    'pick-state': [
      '`scheduler.js`が、ノードの正常性を誤って判定しています。',
      '正常なノードは、`ready`がtrueで`unschedulable`がfalseです。',
    ],
    'pick-index': [
      '`scheduler.js`は正しいノードを見つけていますが、どれも返していません。',
      '`pick`が`null`を返すと、PodはPendingのままです。',
    ],
  },
};
