# follows English 97f2ec7ce6d4
tidy-the-labels:
  title: ラベルを整理する
  task: |
    7つのPodに、何人かがばらばらにラベルを付けました。`kubectl get pods --show-labels`で確認し、次の作業をそれぞれ、セレクターを使ったコマンド1つで行ってみてください。

    1. `env=prod`のPodのうち`tier=frontend`を持たないものの名前を、`answer.txt`に書き出します。`-o name`で名前だけを出力できます。
    2. `env`ラベルのないPodすべてに`env=dev`を付けます。`kubectl label pods`でも`-l`を使えます。
    3. `env`が`qa`または`staging`のものを`test`に変えます。
    4. 値にかかわらず、すべてのPodから`debug`ラベルを外します。

    Podは削除せず、ほかの`env`と`tier`のラベルはそのままにしてください。
  checks:
    listed: "`answer.txt`に、`frontend`ではない`prod`のPodの名前がある"
    added: "`env`のなかったPodに`env=dev`がある"
    changed: "`qa`と`staging`だったPodに`env=test`がある"
    removed: どのPodにも`debug`ラベルがない
    the-rest: すべてのPodが残っており、ほかの`env`と`tier`のラベルも変わっていない
  hints:
    - 変更に使う前に、セレクターを`kubectl get pods -l`で試しましょう。
    - カンマはANDで、`!=`はキーのないPodにも一致します。`!env`はキーのないPodだけに一致し、`debug`のようにキーだけを書くと値を問わず一致します。
    - どちらかの値を選ぶには`'env in (qa,staging)'`と書きます。値の変更には`--overwrite`が必要で、`debug-`でラベルを外せます。
  steps:
    look: "`-L`はラベルごとに列を作るので、抜けが目立ちます。"
    list: カンマはANDです。`billing`には`tier`がないので、これも`tier!=frontend`に一致します。
    add: "`!env`はキーのないPodを選びます。引用符は、シェルに`!`を解釈させないためのものです。"
    refused: "`in`はどちらかの値を選びます。ただし、誤って上書きしないよう、値の変更はkubectlが拒否します。"
    overwrite: "`--overwrite`で、意図した変更だと伝えます。"
    remove: キーだけなら任意の値を選び、キーにマイナスを付けるとラベルを外します。
    confirm: すべてのPodに`env`があり、`debug`はなく、どれも再起動していません。
  done: Podの一覧に使うセレクターは、変更にも使えます。先に一覧を出せば、何を変更するのかがわかります。
wrong-pod-answers:
  title: 違うPodが応答する
  task: |
    **アラート：お客様にまだ古いショップが表示されています。** 新しいDeployment `shop`を`shop.yaml`から適用しましたが、Service `shop`はすべてのリクエストをPod `old-shop`に送っています。

    Deploymentの2つのPodを、SSDのある唯一のノード`node02`で動かしてください。その2つも、今後代わりに作られるPodも、Serviceに選択される必要があります。`old-shop`は選択されてはいけませんが、調査のために動かし続けます。

    Serviceのセレクター、Deploymentの`nodeSelector`、`node01`は変更せず、`nodeName`も設定しないでください。
  checks:
    on-the-ssd: Deploymentの2つのPodが`node02`で動いており、ほかのノードに配置される可能性がない
    selected: その2つも、代わりに作られるPodも、Serviceに選択される
    old-pod-out: "`old-shop`は動き続けており、Serviceに選択されていない"
    as-they-were: Serviceのセレクター、`nodeSelector`、`node01`が変更されていない
  hints:
    - セレクターは2つあります。ServiceのものはPodのラベルと、`nodeSelector`はノードのラベルと比べましょう。
    - "`kubectl describe node node02`には確かに`disk: ssd`が出ます。どの見出しの下でしょうか？"
    - Podに直接付けたラベルは、Podと一緒に消えます。新しいPodのラベルは、Deploymentの`template`で決まります。
    - "`node02`にラベル`disk=ssd`を付け、`shop.yaml`に`env: prod`と書いて適用し、`old-shop`からラベルを1つ外します。"
  steps:
    look: Serviceが求める`env=prod`を持つのは`old-shop`だけです。新しいPodは`production`で、しかもPendingです。
    diagnose: Podにはラベル`disk=ssd`が必要です。`node02`にあるのはアノテーションで、セレクターからは見えません。
    label-the-node: ラベルとして付けると、スケジューラーは自動で再試行します。
    fix-the-template: 今後のPodにも付くよう、テンプレートのラベルを直します。
    take-out: 2つのラベルの片方を外すと、`old-shop`は動いたままServiceから外れます。応答が途切れないよう、これは最後に行います。
    confirm: Serviceと同じセレクターで、`node02`上の新しいPod 2つだけが見つかります。
  done: セレクターの結果がおかしいときは、対象と同じ種類のオブジェクトに`kubectl get -l`を実行し、そのセレクターを自分で試してみましょう。
