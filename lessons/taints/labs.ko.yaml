# follows English ba9a11840a7a
clear-a-node:
  title: 수리할 노드 비우기
  task: |
    `node01`의 디스크를 교체해야 합니다. `web` 파드 두 개는 떠나야 하지만, `monitor` 파드는 남아서 수리 과정을 지켜봐야 합니다.

    1. `kubectl edit pod monitor`를 실행해 `repair=disk:NoExecute`에 대한 톨러레이션을 시간 제한 없이 추가하세요. 실행 중인 파드에 톨러레이션을 추가할 수는 있지만, 기존 것은 유지해야 합니다.
    2. `node01`에 `repair=disk:NoExecute` 테인트를 추가하고 파드를 나열하세요. 어느 파드가 떠났고, 새 파드는 왜 Pending일까요?
    3. 누군가 `node02`에 붙여 놓고 잊어버린 테인트를 찾아 제거하세요.

    순서가 중요합니다. `monitor`는 아무도 다시 만들지 않으므로, 축출되거나 삭제되면 실습을 다시 시작하세요. `web`의 배치는 스케줄러에 맡기세요.
  checks:
    monitor-tolerates: "`monitor`가 `repair=disk:NoExecute`를 시간 제한 없이 허용합니다"
    tainted: "`node01`에 `repair=disk:NoExecute` 테인트가 있습니다"
    node02-open: 방치된 테인트가 `node02`에서 제거되었습니다
    web-moved: 두 `web` 파드가 `node02`에서 실행되며, 되돌아갈 수 없습니다
    monitor-stays: 원래의 `monitor` 파드가 여전히 실행 중입니다
  hints:
    - "`NoExecute`는 바로 축출하므로 톨러레이션이 테인트보다 먼저 있어야 합니다."
    - "편집기에서 `tolerations:`를 찾아 기존 두 항목 옆에 `key: repair`, `value: disk`, `effect: NoExecute`인 항목을 추가하세요."
    - "`kubectl describe node node02 | grep Taints`로 방치된 테인트를 볼 수 있습니다. `kubectl taint node node02 KEY-`로 제거하세요."
  steps:
    look: "`node02`에 테인트가 있어 세 파드 모두 `node01`에 있습니다."
    tolerate: "`monitor`부터 보호합니다. 이 패치는 `kubectl edit`에서 하듯이 톨러레이션에 항목 하나를 추가합니다."
    taint: "`NoExecute`가 `web` 파드를 축출하고 `monitor`는 남깁니다. 디플로이먼트가 새 파드를 만들지만 이제 모든 노드에 테인트가 있습니다."
    open: 키 뒤에 빼기 기호를 붙여 방치된 테인트를 제거합니다.
    confirm: 스케줄러가 알아서 다시 시도했습니다. `web`은 `node02`에 있고 `monitor`는 한 번도 멈추지 않았습니다.
  done: "`NoExecute` 테인트를 추가하기 전에 어느 파드가 남아야 하는지, 나머지는 어디로 갈지 따져 보세요."

reserve-the-gpu:
  title: GPU 노드 예약하기
  task: |
    `node01`은 클러스터의 유일한 GPU 노드입니다.

    1. 키 `gpu`, 값 `a100`, 이펙트 `NoSchedule`인 테인트를 이 노드에 추가하세요.
    2. 스케줄러가 `node01`에만 배치할 수 있도록 `trainer.yaml`을 고쳐 `trainer` 파드를 만드세요.

    `nodeName`을 지정하지 마세요. `node02`에는 cordon도 테인트도 걸지 말고, `shop` 파드는 계속 실행되게 두세요.
  checks:
    tainted: "`node01`에 `gpu=a100:NoSchedule` 테인트가 있습니다"
    trainer-placed: "`trainer`가 `node01`에서 실행되며, 다른 곳에는 갈 수 없습니다"
    others-as-they-were: "`node02`와 `shop` 파드가 그대로입니다"
  hints:
    - 테인트는 `KEY=VALUE:EFFECT`로 씁니다. `kubectl taint --help`를 보세요.
    - 톨러레이션이 있으면 `trainer`는 `node01`에 들어갈 수 있습니다. `node02`에 가지 못하게 하려면 무엇이 필요할까요?
    - "`kubectl get nodes --show-labels`에 `node01`에만 있는 레이블이 보입니다. 이를 `spec.tolerations` 옆의 `spec.nodeSelector` 아래에 넣으세요. 파드가 이미 있으면 `kubectl replace --force -f trainer.yaml`을 쓰세요."
  steps:
    look: 먼저 살펴봅니다. `node01`에는 파드가 선택할 수 있는 `hardware=gpu` 레이블이 있습니다.
    taint: 테인트를 추가해 새 파드가 `node01`에 오지 못하게 합니다.
    tolerate: 일치하는 톨러레이션을 넣으면 `trainer`가 들어갈 수 있습니다. 하지만 아직은 `node02`에도 갈 수 있습니다.
    select: 노드 셀렉터가 다른 노드를 모두 탈락시킵니다.
    apply: 파드를 만듭니다.
    confirm: 두 필터를 모두 통과하는 유일한 노드인 `node01`에 있습니다.
  done: 전용 노드에는 두 가지가 필요합니다. 테인트는 남의 파드를 막고, 셀렉터는 내 파드를 붙잡아 둡니다.
