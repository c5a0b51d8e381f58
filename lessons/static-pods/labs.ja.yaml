# follows English d801c87a9eb1
move-a-static-pod:
  title: static Podを移す
  task: |
    `node01`で動いているstatic Pod `web`を、代わりに`node02`で動かします。スケジューラーは移してくれないので、ファイルを移します。

    1. `node01`で`/var/lib/kubelet/config.yaml`の`staticPodPath`を読み、そのフォルダーから`web`を定義しているファイルを見つけます。
    2. 同じ方法で、`node02`のマニフェストフォルダーを見つけます。同じ場所だと決めつけないでください。
    3. ファイルをそこへコピーします。`scp`でいったんこのマシンに取り、それから`node02`へ送ります。`web-node02`が現れるまで待ちます。
    4. `node01`のPodを完全に止めます。先に`kubectl delete`を試してもかまいません。

    両方のkubeletと、static Pod `cache`は動かしたままにしてください。
  checks:
    started: "`node02`のkubeletが、イメージ`nginx`の`web`をstatic Podとして動かしている"
    stopped: "`web-node01`がなくなり、kubeletを再起動しても戻らない"
    the-rest: "`cache-node02`が動き続けており、`node01`は`Ready`である"
  hints:
    - 各ワーカーに対して、`ssh NODE grep staticPodPath /var/lib/kubelet/config.yaml`を実行します。
    - "ファイル名はPod名と同じとは限りません。`ssh node01 grep -r name: /etc/kubernetes/manifests`で、中身から検索できます。"
    - "`scp node01:/etc/kubernetes/manifests/site.yaml .`と`scp site.yaml node02:/srv/pods/`を実行します。その後、`node01`のフォルダーからファイルを出します。`.bak`に名前を変えるだけでは足りません。"
  steps:
    look: オーナーがNodeなので、これはミラーPodです。実体は`node01`上のファイルです。
    find-the-file: フォルダーはkubeletの設定に書かれています。`web`のファイル名は`site.yaml`です。
    find-the-folder: "`node02`は別のフォルダーを監視しています。いつもの場所にファイルを置いても、何も起きません。"
    copy: ファイルをコピーします。kubeletがPodを起動し、自分のノード名を付け足します。
    delete-the-mirror: 古いPodを削除しても消えるのはミラーだけで、kubeletが作り直します。
    remove: ファイルを取り除くと、Podは完全になくなります。
  done: static Podは、ファイルのある場所で動きます。どこを見ているかは、kubeletごとに確認しましょう。
the-edit-that-did-nothing:
  title: 効かなかった編集
  task: |
    **チケット：`edge`がまだ古いイメージで動いています。** このstatic Podを`nginx:1.27`に更新するため、同僚が`node01`の`/etc/kubernetes/manifests/edge.yaml`を編集しました。しかし、今も`nginx:1.26`で動いています。

    `edge-node01`を`nginx:1.27`で動かしてください。何が動くかは、そのファイルだけで決まる必要があります。つまり、次にそのファイルを編集すれば反映され、取り除けばPodが止まるようにしてください。
  checks:
    upgraded: static Pod `edge-node01`が`nginx:1.27`で動いている
    next-edit: "`edge.yaml`への次の編集が反映される"
    only-file: "`edge.yaml`を取り除くとPodが止まる"
  hints:
    - kubectlに見えるのはミラーだけです。`node01`のマニフェストフォルダーを一覧しましょう。kubeletは、そのうちどのファイルを読むでしょうか？
    - 問題は2つあります。Podが消えても理由はイベントに出ませんが、ノード上の`journalctl -u kubelet`には出ます。
    - "`edge.yaml.bak`をフォルダーの外へ移します。次に、`edge.yaml`の編集された行をよく見てください。フィールド名は大文字と小文字を区別します。"
  steps:
    look: これは古いイメージのミラーPodです。kubectlで変更しても、コンテナには影響しません。
    folder: 同僚はフォルダー内にバックアップを残していました。kubeletにとってはそれもマニフェストで、古いイメージはそちらで指定されています。
    backup: バックアップを外へ移します。するとPodがまったくなくなるので、`edge.yaml`にも問題があります。
    log: 原因はイベントには出ませんが、kubeletのログには出ます。ファイルに`Image`と書かれているため、`image`が見つからないのです。
    fix: フィールド名を直します。再起動しなくても、kubeletが自動で検知します。
    confirm: Podが新しいイメージで戻りました。
  done: バックアップが間違いを隠していました。バックアップはフォルダーの外に置き、static Podが見当たらないときはkubeletのログを読みましょう。
