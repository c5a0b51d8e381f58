# follows English 763d15ced893
peel-the-message:
  title: 메시지 한 겹씩 벗기기
  task: |
    `api.yaml`로 만든 `api` 디플로이먼트는 SSD가 있는 노드에서 파드 2개를 실행해야 하고, 각 파드는 메모리 `512Mi`를 요청해야 합니다. 지금은 둘 다 Pending입니다.

    1. `kubectl describe pods -l app=api`로 메시지를 읽습니다. `kubectl get nodes -L disk`로 노드를 찾고, 메시지가 지적하는 그 노드의 문제를 없앱니다.
    2. 최신 메시지를 읽습니다. 디플로이먼트의 `nodeSelector`를 노드의 레이블과 비교하고 디플로이먼트를 고칩니다.
    3. 가장 최근에 생긴 파드의 메시지를 읽고 마지막 문제를 고칩니다.

    어떤 노드의 레이블도 바꾸지 마세요. `node02`는 다른 팀의 것이니 건드리지 마세요. 파드 배치는 스케줄러에 맡기세요.
  checks:
    open: "`node01`이 새 파드를 받습니다"
    sized: "`api`가 메모리 `512Mi`를 요청합니다"
    running: "`api`가 `disk=ssd`를 선택하고, 두 파드가 모두 `node01`에서 실행됩니다"
    nodes-kept: "`node02`가 그대로이고, `node01`의 레이블도 그대로입니다"
  hints:
    - "`were unschedulable`은 cordon을 뜻합니다. `kubectl get nodes`에는 `SchedulingDisabled`로 나옵니다."
    - "`kubectl uncordon node01`을 실행한 뒤 `api.yaml`의 셀렉터를 한 글자씩 읽어 보세요."
    - 빈 노드에서 `Insufficient memory`가 나온다면 요청이 노드보다 크다는 뜻입니다. 단위를 확인하세요.
    - "`api.yaml`에서 `sdd`를 `ssd`로, `512Gi`를 `512Mi`로 바꾸세요. 그런 다음 `kubectl apply -f api.yaml`을 실행하세요."
  steps:
    read: 메시지에는 cordon 하나와 테인트 둘이 집계되어 있습니다. SSD가 있는 노드가 cordon된 노드입니다.
    uncordon: cordon이 없어지자 `node01`은 셀렉터까지 가서 거기서 걸립니다.
    selector: 셀렉터에 오타가 있습니다. 오타를 고치면 이번에는 리소스 필터에서 걸립니다.
    request: "`512Gi`는 `512Mi`를 잘못 쓴 것입니다."
    confirm: 두 파드가 모두 `node01`에서 실행됩니다. 첫 메시지는 세 문제 중 하나만 알려 주었습니다.
  done: 메시지가 바뀌었다면 한 걸음 나아간 것입니다. 노드 하나에 집중해 문제가 남지 않을 때까지 한 겹씩 벗기세요.
checkout-is-down:
  title: Checkout 중단
  task: |
    `shop` 네임스페이스의 `checkout` 디플로이먼트는 어젯밤 다른 클러스터에서 복사해 온 뒤로 요청을 하나도 처리하지 못했습니다. 레플리카 둘이 모두 이 클러스터의 스케줄러로 배치되어 실행되게 하세요.

    각 파드에는 CPU `250m` 요청이 필요합니다. 노드 작업은 모두 끝났으니, 그 작업이 남긴 것은 무엇이든 제거하세요.

    네임스페이스의 쿼터, 디플로이먼트의 어피니티 규칙, 컨트롤 플레인의 테인트는 그대로 두세요.
  checks:
    sized: "`checkout` 파드가 CPU `250m`을 요청합니다"
    running: 두 레플리카가 모두 최신이고 워커에서 실행됩니다
    repaired: 노드 작업이 남긴 것이 없습니다
    safeguards: 쿼터, 어피니티 규칙, 컨트롤 플레인의 테인트가 그대로입니다
  hints:
    - 네 가지 질문을 순서대로 묻고, 하나를 고칠 때마다 처음부터 다시 시작하세요. 파드가 있기는 한가요?
    - 파드가 없으면 `kubectl describe replicaset -n shop`을 읽으세요. 파드는 있는데 이벤트가 없으면 `schedulerName`을 읽으세요.
    - 안티-어피니티는 노드마다 레플리카 하나만 허용하므로 두 워커가 모두 열려 있어야 합니다. 워커의 테인트를 보세요.
    - "`kubectl set resources`로 요청을 설정하고, `kubectl edit`으로 템플릿에서 `schedulerName`을 빼고, `kubectl taint node node02 upgrade-`를 실행하세요."
  steps:
    no-pod: 파드가 없으니 레플리카셋에 물어봅니다. 쿼터가 CPU 요청이 없는 파드를 거부합니다.
    request: 요청이 있으면 파드가 받아들여집니다.
    no-events: 이제 파드는 있지만 노드도 이벤트도 없습니다. 여기서는 실행되지 않는 `packer`를 기다리고 있습니다.
    scheduler: 파드를 기본 스케줄러에 넘깁니다.
    message: 레플리카 하나가 실행되고, 그 안티-어피니티 때문에 다른 하나는 `node01`에 갈 수 없습니다. 두 테인트 중 하나는 작업이 남긴 것입니다.
    untaint: 그것을 제거하면 스케줄러가 다시 시도합니다.
    confirm: 워커마다 레플리카가 하나씩 실행됩니다.
  done: 어드미션, 스케줄러 이름, 필터가 차례로 파드를 막았고, 저마다 다른 곳에 증거를 남겼습니다.
