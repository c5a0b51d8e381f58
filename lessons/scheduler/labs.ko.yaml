# follows English c7a63239ed8d
be-the-scheduler:
  title: 스케줄러가 되어 보기
  task: |
    `report` 파드는 존재하지 않는 스케줄러를 지정했습니다. 스케줄러가 할 일을 직접 해야 합니다.

    1. **필터링.** `kubectl describe pod report`로 CPU 요청량을 봅니다. `kubectl describe node NODE`의 `Allocated resources`에는 노드의 CPU 4개 중 얼마가 찼는지 나옵니다. 자리가 있는 워커를 찾으세요.
    2. **바인딩.** `report`를 그 워커에 배치하는 Binding을 보내세요. `manifests/binding.yaml`을 복사해 쓰면 됩니다. 파드를 삭제하지 마세요.
    3. **옮기기.** `web.yaml`로 만든 `web`은 `node01`에 있습니다. `nodeName`을 지정해, 설정은 같고 `node02`에서 실행되는 파드로 교체하세요.

    `db`는 계속 실행되게 두세요. 1단계에서 신중히 고르세요. kubelet이 거부한 파드는 영구히 실패하므로 실습을 다시 시작해야 합니다.
  checks:
    report-bound: 원래의 `report` 파드가 자리가 있는 워커에서 실행됩니다
    web-moved: "`web`이 우연에 기대지 않고 `node02`에서 실행됩니다"
    db-stays: "`db`가 그대로 실행 중입니다"
  hints:
    - "`report`는 CPU 2개를 요청합니다. `db`는 어느 노드에서 몇 개를 예약했나요?"
    - Binding에서 `metadata.name`은 파드, `target.name`은 노드입니다. `kubectl create -f`로 보내세요.
    - 바인딩된 파드는 옮겨지지 않습니다. `web.yaml`의 `nodeName`을 바꾸고 `kubectl replace --force -f web.yaml`을 실행하세요.
  steps:
    look: "`report`에는 노드도 이벤트도 없으니 시도한 스케줄러가 없습니다. CPU 요청은 2개입니다."
    filter: "`node01`의 CPU 4개 중 3개가 예약되어 있습니다. 자리는 `node02`에만 있습니다."
    bind: Binding은 스케줄러가 하듯이, 노드가 없는 파드에 노드를 정해 줍니다.
    apply: "`web`에는 이미 노드가 있어 API 서버가 변경을 거부합니다."
    replace: 그러니 파드를 삭제하고 새로 만듭니다. `replace --force`는 이 둘을 한 번에 합니다.
    confirm: 둘 다 `node02`에서 실행되며, 어느 것도 스케줄러가 배치하지 않았습니다.
  done: 노드가 없는 파드에는 Binding을 보냅니다. 노드가 있는 파드는 교체할 수밖에 없습니다. 어느 쪽이든 필터링은 직접 해야 합니다.

nothing-starts:
  title: 아무것도 시작되지 않습니다
  task: |
    **장애 알림: 10분째 새 파드가 하나도 시작되지 않습니다.** 직전에 동료가 `controlplane`에서 작업했고, 그 노드의 `/tmp`에 무언가를 남겼습니다.

    새 파드가 다시 실행되도록 클러스터를 고치고 `web`, `cache`, `report`가 실행되게 하세요. `report`는 `report.yaml`로 만들며, CPU 반 개(`500m`)를 요청해야 합니다.

    셋 모두 스케줄러가 배치해야 합니다. Binding과 `nodeName`은 쓰지 마세요. `web`이나 `cache`를 삭제하지 마세요.
  checks:
    new-pods-run: 새 파드가 노드에 배정되어 실행됩니다
    waiting-pods-run: 스케줄러가 원래의 `web`과 `cache`를 배치했습니다
    report-runs: CPU `500m`을 요청하는 `report`를 스케줄러가 배치했습니다
  hints:
    - 파드 하나를 describe로 보세요. 스케줄러가 시도했다가 실패했나요, 아니면 시도한 적이 없나요?
    - "`kubectl get pods -n kube-system`에서 스케줄러를 찾아보세요. 스케줄러의 파일은 `controlplane`의 `/etc/kubernetes/manifests`에 있어야 합니다."
    - 문제는 두 가지입니다. 스케줄러가 돌아오면 여전히 Pending인 파드의 이벤트를 읽어 보세요.
    - "`cpu: 500`은 CPU 500개라는 뜻입니다. `500m`으로 고치고 `kubectl replace --force -f report.yaml`을 실행하세요."
  steps:
    look: 파드에 노드도 이벤트도 없습니다. 시도한 스케줄러가 없습니다.
    diagnose: "`kube-scheduler` 파드가 없습니다. 스케줄러의 파일이 `/tmp`에 있는데, kubelet은 그 폴더를 보지 않습니다."
    restore: 파일을 되돌려 놓습니다. 스케줄러가 시작되어 기다리던 파드를 하나만 빼고 모두 배치합니다.
    look-again: 이제 이벤트가 있으니 다른 문제입니다. `m`이 빠져서 `report`가 CPU 500개를 요청하고 있습니다.
    replace: 요청을 고치고 파드를 교체합니다.
    confirm: 셋 모두 노드에 배정되어 실행 중입니다.
  done: 두 문제 모두 `Pending`으로 보였습니다. 아무 기록도 없으면 시도한 스케줄러가 없는 것이고, `FailedScheduling`이면 맞는 노드가 없는 것입니다.
