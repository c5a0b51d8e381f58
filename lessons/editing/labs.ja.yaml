# follows English 3eafb947863c
move-the-cache:
  title: キャッシュをSSDに移す
  task: |
    Pod `cache`は`node01`で動いていますが、マニフェストは誰も持っていません。このPodには、ラベル`disk=ssd`のあるノードが必要です。

    1. `kubectl edit`か`kubectl patch`で`nodeSelector`の追加を試し、拒否のメッセージを読みます。
    2. Podをファイルに保存します。`kubectl edit`が残すコピーか、`kubectl get -o yaml`を使います。
    3. ファイルにセレクターを追加し、Podを`node01`に結び付けている行を削除します。
    4. Podを置き換えて、どこで動くか確認します。

    名前、ラベル、イメージ、環境変数は保ってください。`nodeName`は設定せず、ノードも変更しないでください。
  checks:
    moved: "`cache`が`node02`で動いており、スケジューラーはほかに配置できない"
    same-settings: "`cache`のラベル、イメージ、環境変数が保たれている"
    nodes-as-they-were: ノードに手を加えていない
  hints:
    - "`kubectl get pod cache -o yaml > cache.yaml`で、設定をすべて保存できます。何かを削除する前に実行してください。"
    - ファイルで`node01`を探しましょう。ノードを指定したPodは、スケジューラーを経由しません。新しいPodに`NodeAffinity`と表示されたら、そのノードのkubeletに拒否されています。
    - "`nodeName`の行を`nodeSelector: {disk: ssd}`に置き換えて、`kubectl replace --force -f cache.yaml`を実行します。"
  steps:
    try: Podの`nodeSelector`は変更できないので、APIサーバーは拒否します。
    save: Podを保存します。コピーには、割り当てられたノードも含まれます。
    change: その行をセレクターに差し替えて、スケジューラーに選び直させます。
    replace: "`--force`はPodを削除し、ファイルから新しく作ります。"
    confirm: 名前は同じですが、`node02`上の新しいPodです。
  done: 変更できないフィールドを変えるには、Podを保存し、ファイルを編集して、置き換えます。移す必要があれば`nodeName`を削除します。
stuck-release:
  title: 終わらないリリース
  task: |
    あるリリース以来、`checkout`のPodが1つ足りません。同僚が2回目のリリースを試しましたが、直りませんでした。

    正常に動いた最後のリリースに戻し、ReadyなPodを4つにしてください。そのうえで、今後Podが起動できないリリースが出ても、4つすべてが応答し続けるようにしてください。

    今応答しているPodは、動かし続ける必要があります。Deploymentの一時停止、スケール、再作成はしないでください。
  checks:
    restored: "`checkout`に、正常に動いた最後のリリースのReadyなPodが4つあり、ほかのPodはない"
    safe-next-time: 起動できないリリースがあっても、4つのPodがReadyのまま残る
    kept-serving: Deploymentのサイズが変わらず、応答中のPodも置き換えられていない
  hints:
    - ReadyなPodを持つReplicaSetはどれでしょうか？`kubectl get replicasets -o wide`を見てください。
    - 引数なしの`rollout undo`は、1リビジョン戻ります。そのリビジョンは正常でしょうか？`kubectl rollout history deploy/checkout --revision=3`を試してください。
    - 新しいPodがReadyになる前に、古いPodが1つ削除されました。それを許したのは、更新戦略のどの設定でしょうか？
    - "`--to-revision=2`でundoし、`spec.strategy.rollingUpdate.maxUnavailable`を0にします。テンプレートがそのリビジョンとラベル1つでも違うと、応答中のPodが置き換えられます。そうなったら、最初からやり直してください。"
  steps:
    look: "`r2`のPodが3つ、まだ応答しています。`r3`にも`r4`にも、ReadyなPodはありません。"
    history: 引数なしのundoではリビジョン3に戻りますが、これも壊れています。`r2`はリビジョン2です。
    undo: そこへ戻します。そのReplicaSetのPodが再び増え、今ある3つはそのまま残ります。
    protect: デフォルトの25%では、古いPodを1つ先に削除できました。0なら、まず新しいPodがReadyになる必要があります。
    confirm: 4つともReadyです。更新戦略はテンプレートの外にあるので、変更してもPodは置き換えられていません。
  done: undoの前に、最後の正常なリビジョンを見つけましょう。`maxUnavailable`が0なら、起動できないリリースでもPodは減りません。
