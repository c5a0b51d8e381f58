# follows English b0a62dd3bc63
patch-a-node:
  title: 노드를 뺐다가 다시 넣기
  task: |
    `node01`에 새 커널이 필요합니다. 이 노드에서는 `web`의 파드 3개 전부와 `cache`의 파드 하나가 실행 중입니다.

    1. `web` 파드만 대상으로 하고, 3개 중 한 번에 정확히 하나만 내보낼 수 있는 PodDisruptionBudget을 `web`이라는 이름으로 만듭니다.
    2. `node01`을 드레인해 두 디플로이먼트가 `node02`에서 실행되게 합니다. 오류가 나면 읽어 보세요. `cache`의 파일은 버려도 됩니다.
    3. 커널을 패치했다고 치고 `node01`을 다시 투입합니다. 파드는 `node02`에 그대로 둡니다.

    디플로이먼트를 바꾸거나 다시 만들지 말고, `node01`에 테인트를 남기지 마세요. 파드는 삭제하지 말고 축출하세요.
  checks:
    budget: "`web` 예산이 파드 3개를 대상으로 하고 2개를 유지합니다"
    emptied: "`web`과 `cache`가 `node02`에서 실행됩니다"
    back-in-service: "`node01`이 비워졌고 다시 파드를 받습니다"
    deployments-as-they-were: 디플로이먼트가 그대로입니다
    no-pod-deleted: 축출 대신 삭제한 파드가 없습니다
  hints:
    - "`kubectl get pods --show-labels`로 예산이 선택해야 할 레이블을 알 수 있습니다. `kubectl create pdb --help`를 보세요."
    - 필요한 플래그는 드레인의 오류 메시지에 모두 나옵니다. 드레인이 멈춰도 노드는 cordon된 채로 남고, 다시 실행하면 됩니다.
    - "`--ignore-daemonsets --delete-emptydir-data`를 붙여 드레인하고, `kubectl uncordon node01`로 마무리하세요."
  steps:
    look: 파드 4개가 모두 `node01`에 있습니다.
    budget: 정상 파드 3개에서 필요한 2개를 빼면 중단 한 건이 남습니다.
    refused: 드레인은 아직 아무것도 축출하지 않습니다. `cache`에 `emptyDir` 볼륨이 있어 파일을 잃게 되기 때문입니다.
    drain: 동의하면 진행됩니다. 거부 메시지는 대체 파드가 Ready가 될 때까지 예산이 축출을 막고 있다는 뜻입니다.
    uncordon: 노드는 직접 열 때까지 닫혀 있습니다.
    confirm: 새 파드는 `node02`에 있고, 거기에 그대로 남습니다.
  done: 예산, 드레인, uncordon 순서입니다. 도중의 거부는 예산이 제 역할을 한 것입니다.
the-drain-that-hangs:
  title: 멈춰 버린 드레인
  task: |
    온콜 담당자의 메시지: "`node01` 드레인이 계속 `Cannot evict pod`라고만 하고, 하드웨어 팀이 기다리고 있어요. 지난주에 들어온 워커 `node02`에는 같은 SSD가 있고 자리도 넉넉해요."

    `checkout`과 `ledger`의 모든 파드를 `node01`에서 내보내고 `node02`에서 Ready가 되게 하세요. 레플리카는 지금보다 적어지면 안 됩니다. `node01`은 cordon된 채로 두세요. 같은 일이 되풀이되지 않도록, 끝났을 때 각 예산이 중단을 허용해야 합니다.

    예산을 바꾸거나 삭제하지 말고, 디플로이먼트의 파드 스펙도 바꾸지 마세요. 노드에 레이블을 붙이거나 레플리카를 늘리는 것은 괜찮습니다. 파드는 삭제하지 말고 축출하세요.
  checks:
    checkout-moved: "`checkout`이 `node02`에서 파드 2개 이상으로 실행됩니다"
    ledger-moved: "`ledger`가 `node02`에서 실행됩니다"
    room-in-budgets: 각 예산이 중단을 허용합니다
    still-cordoned: "`node01`이 cordon된 채로 있습니다"
    as-they-were: 예산과 파드 스펙이 그대로입니다
    no-pod-deleted: 축출 대신 삭제한 파드가 없습니다
  hints:
    - "`kubectl get pdb`와 `kubectl get pods -o wide`부터 시작하세요. 두 예산이 서로 다른 이유로 아무것도 허용하지 않습니다."
    - "`checkout`의 대체 파드가 Pending입니다. 그 `nodeSelector`를 `node02`의 레이블과 비교해 보세요."
    - "`ledger`는 파드가 하나이고 예산도 하나를 요구합니다. 파드가 몇 개여야 하나의 여유가 생길까요?"
    - "`node02`에 `disk=ssd` 레이블을 붙이고, `ledger`를 2개로 스케일한 뒤 다시 드레인하세요."
  steps:
    look: 두 예산 모두 중단을 허용하지 않습니다. `checkout`에는 Pending 파드가 있고, `ledger`에는 여분의 파드가 없습니다.
    diagnose: "`checkout`은 `disk=ssd`를 요구하는데, 아무도 `node02`에 그 레이블을 붙이지 않았습니다."
    label: 이제 대체 파드가 시작될 수 있어 첫 번째 예산이 풀립니다.
    scale: 두 번째 파드로 나머지 예산도 풀립니다. `node01`이 cordon되어 있으므로 이 파드는 `node02`로 갑니다.
    drain: 두 축출이 모두 허용됩니다.
    confirm: 두 예산 모두 다음 드레인 때 중단을 한 건씩 허용할 수 있습니다.
  done: 드레인이 막히는 것은 정상 파드가 모자라서입니다. 하나를 채워 주면 예산은 저절로 풀립니다.
