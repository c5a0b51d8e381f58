# follows English 3da0a16a21a6
comma-means-and:
  question: "`kubectl get pods -l app=db,env=prod`で表示されるPodはどれですか？"
  options:
    either:
      label: db-1、db-2、web-1
      feedback: それはORの場合です。カンマはANDで、db-2とweb-1は2つの条件の片方しか満たしません。
    both:
      label: db-1だけ
      feedback: カンマはANDで、両方のラベルを持つのはdb-1だけです。
    last:
      label: db-1とweb-1
      feedback: 2つ目の条件は1つ目を置き換えません。両方を満たす必要があり、web-1は`app=web`です。
not-equal:
  question: "`kubectl get pods -l 'env notin (prod,dev)'`で表示されるPodはどれですか？"
  options:
    needs-the-key:
      label: db-2だけ
      feedback: "`notin`は`!=`と同じくキーのないオブジェクトにも一致するので、toolも表示されます。除くには`env,env notin (prod,dev)`と書きます。"
    missing-key-too:
      label: db-2とtool
      feedback: db-2は別の値を持ち、toolには`env`ラベルがありません。どちらも条件を満たします。
    no-such-operator:
      label: なし。`-l`で使えるのは`=`、`==`、`!=`だけだから
      feedback: その3つは、等価ベースの演算子にすぎません。`-l`では`in`、`notin`、`key`、`!key`も使えます。
one-value-or-another:
  question: "`env`が`prod`または`test`のPodだけに、ラベル`backup=yes`を付けたいとします。どのコマンドを使いますか？"
  options:
    comma:
      feedback: これは`env`が`prod`かつ`test`という条件です。キーの値は1つなので、何も一致しません。
    two-flags:
      feedback: 2つ目の`-l`は、警告なしに1つ目を置き換えます。ラベルが付くのはdb-2だけです。
    set:
      feedback: 1つのキーの値どうしのORは、`in`で書きます。
    not-dev:
      feedback: "`!=`は`env`ラベルのないtoolにも一致するので、対象外のPodにまで1つ余計にラベルが付きます。"
annotations-are-not-selected:
  question: これらのコマンドの後、`kubectl get pods -l team`で表示されるPodはどれですか？
  options:
    both:
      label: cartとpay
      feedback: payの`team`はアノテーションです。セレクターが読むのはラベルだけです。
    needs-a-value:
      label: なし。セレクターに値がないから
      feedback: キーだけでも条件として成立します。そのキーのラベルを持つすべてのオブジェクトに一致します。
    label-only:
      label: cartだけ
      feedback: キーだけの条件は、ラベルの有無を調べます。cartにはラベルがあり、payにはアノテーションしかありません。
label-does-not-place:
  question: 2台のワーカーの空きは同じで、controlplaneは通常のPodを受け入れません。このPodはどこに配置される可能性がありますか？
  options:
    same-label:
      feedback: この`disk=ssd`はPod自身のラベルです。同じラベルを持つPodとノードが引き合うことはありません。それには`nodeSelector`が必要です。
    either-worker:
      feedback: このPodにはラベルはあっても`nodeSelector`がないので、ノードのラベルを要求していません。どちらのワーカーにも配置される可能性があります。
every-pair:
  question: 各ワーカーは、2つのラベルのうち片方を持っています。このPodはどこに配置される可能性がありますか？
  options:
    any-pair:
      feedback: "`nodeSelector`の各行はANDで結ばれます。1台のノードが両方のラベルを持つ必要があります。"
    first-pair:
      feedback: 順序は関係なく、スケジューラーが条件に最も近いノードで妥協することもありません。node02には`gpu=true`がありません。
    pending:
      feedback: 両方のラベルを持つノードはありません。そのようなノードが現れるまで、Podは待機します。
fix-the-right-field:
  question: このDeploymentをそのまま適用すると、PodはPendingのままです。ラベル`app=search`は保ったまま、2つのPodがSSDのあるノードで動くように変更してください。
  options:
    node-label:
      feedback: "`nodeSelector`はノードのラベルと照合されるので、`disk: ssd`と書く必要があります。残る2つの`app: search`の行はDeploymentとPodを結び付けるもので、そのままにします。"
