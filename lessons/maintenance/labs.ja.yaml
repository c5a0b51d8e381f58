# follows English b0a62dd3bc63
patch-a-node:
  title: ノードを外して戻す
  task: |
    `node01`はカーネルの更新が必要です。`web`の3つのPodすべてと、`cache`の1つのPodが動いています。

    1. `web`のPodだけを対象とし、3つのうち一度にちょうど1つの退避を許す、`web`という名前のPodDisruptionBudgetを作成します。
    2. `node01`をdrainし、両方のDeploymentを`node02`で動かします。エラーが出たら読んでください。`cache`のファイルは捨ててかまいません。
    3. カーネルは更新済みとみなし、`node01`を運用に戻します。Podは`node02`に残します。

    Deploymentの変更や再作成はせず、`node01`にTaintを残さないでください。Podは削除せず、退避させてください。
  checks:
    budget: PDB `web`が3つのPodを対象とし、2つを維持する
    emptied: "`web`と`cache`が`node02`で動いている"
    back-in-service: "`node01`が空になり、再びPodを受け入れる"
    deployments-as-they-were: Deploymentが変更されていない
    no-pod-deleted: 退避の代わりに削除されたPodがない
  hints:
    - PDBで選ぶラベルは`kubectl get pods --show-labels`でわかります。`kubectl create pdb --help`も見てください。
    - drainのエラーには、必要なフラグがすべて示されます。drainが途中で止まってもノードはcordonされたままで、そのまま再実行できます。
    - "`--ignore-daemonsets --delete-emptydir-data`を付けてdrainし、最後に`kubectl uncordon node01`を実行します。"
  steps:
    look: 4つのPodはすべて`node01`にあります。
    budget: 正常な3つから必要な2つを引いて、許容される中断は1つです。
    refused: drainはまだ何も退避させません。`cache`には`emptyDir`ボリュームがあり、ファイルが失われるからです。
    drain: 同意すれば進みます。拒否が出るのは、代わりのPodがReadyになるのをPDBが待っているからです。
    uncordon: uncordonするまで、ノードは新しいPodを受け入れません。
    confirm: 新しいPodは`node02`にあり、そのまま残ります。
  done: PDB、drain、uncordonの順です。途中の拒否は、PDBが役目を果たした証拠です。
the-drain-that-hangs:
  title: 進まないdrain
  task: |
    オンコール担当から：「`node01`のdrainが`Cannot evict pod`を出し続けていて、ハードウェア担当を待たせています。先週追加したワーカーの`node02`には同じSSDがあり、空きも十分です」

    レプリカ数を今より減らさずに、`checkout`と`ledger`の全Podを`node01`から退去させ、`node02`でReadyにしてください。`node01`はcordonしたままにします。再発を防ぐため、終了時にはどのPDBも中断を許容している必要があります。

    PDBの変更や削除、Deployment内のPodのspecの変更はしないでください。ノードへのラベル付けとレプリカの追加はかまいません。Podは削除せず、退避させてください。
  checks:
    checkout-moved: "`checkout`が`node02`で動いており、Podが2つ以上ある"
    ledger-moved: "`ledger`が`node02`で動いている"
    room-in-budgets: どのPDBも中断を許容している
    still-cordoned: "`node01`がcordonされたままである"
    as-they-were: PDBとPodのspecが変更されていない
    no-pod-deleted: 退避の代わりに削除されたPodがない
  hints:
    - まず`kubectl get pdb`と`kubectl get pods -o wide`です。2つのPDBが、別々の理由で何も許容していません。
    - "`checkout`の代わりのPodがPendingです。その`nodeSelector`を`node02`のラベルと比べてください。"
    - "`ledger`のPodは1つで、PDBも1つを求めています。いくつあれば1つ余るでしょうか？"
    - "`node02`に`disk=ssd`のラベルを付け、`ledger`を2にスケールして、もう一度drainします。"
  steps:
    look: どちらのPDBも中断を許容していません。`checkout`にはPendingのPodがあり、`ledger`には余分なPodがありません。
    diagnose: "`checkout`は`disk=ssd`を求めていますが、誰も`node02`にそのラベルを付けていません。"
    label: これで代わりのPodが起動でき、1つ目のPDBに余裕ができます。
    scale: 2つ目のPodで、もう一方にも余裕ができます。`node01`はcordon中なので、`node02`に配置されます。
    drain: どちらの退避も許可されます。
    confirm: どのPDBにも、次のdrainのための余裕があります。
  done: drainが進まないのは、正常なPodが足りないからです。1つ補えば、PDBを変えなくても退避が許可されます。
