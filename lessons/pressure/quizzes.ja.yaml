# follows English feaec63170c3
too-much-cpu:
  question: このコンテナは、常に2 CPUを使おうとします。10分後にはどうなっていますか？
  options:
    killed:
      label: 強制終了され、再起動されている
      feedback: 強制終了につながるのはメモリのリミットだけです。CPU時間は割り当てを絞れるので、カーネルはコンテナを待たせます。
    evicted:
      label: kubeletがPodを退避させている
      feedback: kubeletが退避させるのは、メモリ、ディスク、プロセスIDの不足時です。CPUのしきい値はありません。
    throttled:
      label: 動き続けており、一度も再起動していない
      feedback: 0.5 CPUしか得られないので、処理に4倍の時間がかかります。Podのステータスには何も出ません。
same-pod:
  question: "`resizer`のコンテナは250Mのメモリが必要で、リミットは100Miです。ノードには7Giの空きがあります。2分後にはどうなっていますか？"
  options:
    spare-memory:
      label: ノードの空きメモリを使う、正常なPodが1つある
      feedback: 空きがあれば、コンテナはリクエストを超えられます。リミットは、ノードがどれだけ空いていても有効です。
    replaced:
      label: 失敗したPodと、Deploymentが作った新しいPodがある
      feedback: そうなるのは退避の場合です。OOMで終わるのはコンテナで、Podは存続するので、置き換えるものがありません。
    restarted:
      label: 同じPodが同じノードにあり、何度か再起動している
      feedback: kubeletは待ち時間を延ばしながら、その場でコンテナを再起動します。Podのフェーズは`Running`のままです。
not-by-class:
  question: これらのPodは8Giのノードにあり、`search`が少しずつリークしています。メモリが不足すると、kubeletは何を退避させますか？
  options:
    best-effort:
      label: "`logs`。BestEffortだから"
      feedback: クラスは順位に関係しません。`logs`の超過はリクエスト0に対して300Miですが、`search`は2Giより多く超えています。
    largest:
      label: "`db`。使用量が最も多いから"
      feedback: "`db`は使用量がリクエスト未満なので、最後です。"
    furthest-over:
      label: "`search`だけ"
      feedback: "`logs`と`search`はどちらもリクエストを超えており、優先度も同じです。超過量は`search`が大きく、これを退避させれば十分に空きます。"
    both:
      label: 先に`logs`、次に`search`
      feedback: kubeletはクラス順には処理しません。まず`search`を退避させて測り直し、それで十分だと判断します。
priority-comes-second:
  question: これらのPodは8Giのノードにあり、`pay`が少しずつリークしています。メモリが不足すると、最初に退避されるのはどれですか？
  options:
    lowest-priority:
      label: "`batch`"
      feedback: 優先度は最低ですが、リクエストの範囲内です。リクエストを超えたPodがすべて先になります。
    the-leak:
      label: "`pay`"
      feedback: 超過量は最大ですが、それで決まるのは優先度が同じ場合だけです。順番はもっと後です。
    lowest-of-those-over:
      label: "`web`"
      feedback: "`web`と`pay`がリクエストを超えており、優先度は`web`のほうが低いです。ほかのPodのリークの巻き添えになります。"
save-the-cache:
  question: "`pay`がリークしており、`cache`と同居するノードはまもなくメモリ不足になります。`cache`を動かし続けられるコマンドはどれですか？"
  options:
    budget:
      label: "`cache`に`maxUnavailable`が0のPDBを設定する"
      feedback: PDBが守るのは、drainが呼ぶEviction APIです。kubeletはこれを呼びません。
    toleration:
      label: "`cache`に`node.kubernetes.io/memory-pressure`を許容させる"
      feedback: そのTaintは新しいPodを遠ざけるだけです。退避させるのはkubeletで、その順位付けはTolerationを見ません。
    higher-limit:
      label: "`cache`のメモリのリミットを2Giから4Giに上げる"
      feedback: 順位付けで使用量と比べるのはリクエストです。リミットは関係ありません。
    higher-request:
      label: "`cache`のメモリのリクエストを1200Miに上げる"
      feedback: "`cache`がリクエストの範囲内になるので、優先度にかかわらず`pay`が先になります。"
kept-away:
  question: node01はPodを退避させた直後で、今は空きメモリが十分あります。`db`はGuaranteedです。配置先になりうるノードをすべて選んでください。
  options:
    either-worker:
      feedback: このTaintを許容しないPodは、どれも入れません。リクエストがあるという理由でそのTolerationを付けるのは`PodTolerationRestriction`アドミッションプラグインだけで、デフォルトでは無効です。
    the-other-worker:
      feedback: スケジューラーが見るのはTaintで、空きメモリではありません。デフォルトのクラスターでは、どのQoSクラスもこれを許容しません。
taint-lingers:
  question: 数秒前にkubeletが`leak`を退避させ、そのメモリは解放されました。Taintが消えるまで何秒かかりますか？
  options:
    next-check:
      feedback: kubeletは次のチェックで空きメモリに気づきます。ただし状態がばたつかないよう、Conditionをさらに5分間保ちます。終了したPodを削除しても変わりません。
    five-minutes:
      feedback: Conditionは、最後のメモリ不足から5分後に解除され、Taintも一緒に消えます。
