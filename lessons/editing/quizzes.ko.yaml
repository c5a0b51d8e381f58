# follows English 21a26b01429e
selector-on-a-running-pod:
  question: "`disk=ssd` 레이블은 node02에만 있습니다. 이 명령을 실행하면 어떻게 될까요?"
  options:
    moves:
      label: 파드가 node02로 옮겨집니다.
      feedback: 파드는 옮겨지지 않습니다. 끝까지 한 노드에 있고, `nodeSelector`도 바꿀 수 없습니다.
    ignored:
      label: 셀렉터는 저장되지만 파드는 node01에 남습니다.
      feedback: 셀렉터는 저장조차 되지 않습니다. 파드가 실행 중일 때 바뀔 수 있는 것은 노드의 레이블입니다.
    refused:
      label: 실패하고 아무것도 바뀌지 않습니다.
      feedback: "`nodeSelector`는 업데이트할 수 있는 몇 안 되는 필드에 들지 않습니다. 새 파드가 필요합니다."
    pending:
      label: 파드가 Pending으로 돌아가 다시 스케줄링됩니다.
      feedback: 파드는 한 번만 스케줄링됩니다. API 서버가 변경을 거부하므로 스케줄러는 알지도 못합니다.

rescue-a-pending-pod:
  question: node01에는 `team=blue:NoSchedule`, node02에는 `team=red:NoSchedule` 테인트가 있습니다. 이 파드를 node01에 올리는 명령은 무엇일까요?
  options:
    node-name:
      feedback: "`nodeName`은 비어 있을 때도 수정할 수 없습니다."
    node-selector:
      feedback: "`nodeSelector`는 파드가 Pending일 때도 바꿀 수 없습니다. 바꾼다 해도 테인트를 넘지 못합니다."
    add-a-toleration:
      feedback: 톨러레이션 추가는 허용되며, `/-`는 목록 끝에 덧붙입니다. 그러면 스케줄러가 배치를 다시 시도합니다.
    label:
      feedback: 파드의 레이블은 바꿀 수 있지만, 레이블로는 테인트를 허용할 수 없습니다.

saved-copy:
  question: 이 파드를 node01에서 내보내려 합니다. 이 명령들을 실행한 뒤 파드가 있을 수 있는 곳을 모두 고르세요.
  options:
    the-free-node:
      feedback: "스케줄러라면 node02를 골랐겠지만 스케줄러를 거치지 않습니다. 저장한 파일에 `nodeName: node01`이 있습니다."
    the-same-node:
      feedback: "저장한 파일에 `nodeName: node01`이 있어 새 파드는 스케줄러를 건너뜁니다. kubelet은 `NoSchedule` 테인트를 검사하지 않습니다."
    either-worker:
      feedback: "고를 여지가 없습니다. 저장한 파일에 `nodeName: node01`이 있습니다."
    pending:
      feedback: "저장한 파일에 `nodeName: node01`이 있고, 그 노드의 kubelet은 `NoSchedule` 테인트를 검사하지 않습니다."

more-cpu:
  question: 이 파드는 실행 중입니다. CPU 요청을 `500m`으로 올리는 명령은 무엇일까요?
  options:
    set-resources:
      feedback: 디플로이먼트에는 통합니다. 파드에서는 일반 업데이트라서 리소스를 바꿀 수 없습니다.
    resize:
      feedback: "`resize` 서브리소스가 파드의 CPU나 메모리를 제자리에서 바꾸는 유일한 방법입니다."
    apply:
      feedback: "`apply`도 일반 업데이트를 보내므로 API 서버가 거부합니다."

what-starts-a-rollout:
  question: 새 레플리카셋을 만들며 롤아웃을 시작하는 명령은 무엇일까요?
  options:
    scale:
      feedback: "`replicas`는 템플릿 밖에 있습니다. 같은 레플리카셋이 파드를 하나 더 만듭니다."
    label:
      feedback: 디플로이먼트 자체에 레이블을 붙입니다. 파드의 레이블은 `spec.template.metadata`에 있습니다.
    env:
      feedback: 컨테이너의 환경 변수는 템플릿의 일부이고, 템플릿이 바뀌면 롤아웃이 시작됩니다.
    delete-pods:
      feedback: 새 파드가 생기지만 같은 레플리카셋, 같은 템플릿에서 나옵니다.

stalled-rollout:
  question: "`disk=nvme` 레이블이 있는 노드는 없습니다. 이 명령을 실행하고 10초 뒤 `shop`에는 어떤 파드가 있을까요?"
  options:
    all-down:
      label: Pending 4개, Running 없음
      feedback: "`Recreate`라면 그렇습니다. 롤링 업데이트는 이전 파드를 더 없애기 전에 새 파드를 기다립니다."
    none-lost:
      label: Running 4개, Pending 1개
      feedback: "그러려면 `maxUnavailable: 0`이어야 합니다. 여기서는 네 개의 25%인 한 개가 바로 사라집니다."
    one-lost:
      label: Running 3개, Pending 2개
      feedback: 이전 파드 하나는 바로 없앨 수 있고 파드는 모두 다섯 개까지 됩니다. 그래서 새 파드 두 개가 생기지만 끝내 시작되지 않습니다.
    refused:
      label: 변경이 거부되므로 Running 4개
      feedback: 템플릿은 유효합니다. API 서버는 일치하는 노드가 있는지 검사하지 않습니다.

what-undo-restores:
  question: 이 명령들을 실행한 뒤 `shop`은 어떤 상태일까요?
  options:
    the-last-command:
      label: "`nginx:1.27` 레플리카 1개"
      feedback: "`undo`는 명령 하나가 아니라 리비전 하나를 되돌립니다. 스케일링은 리비전을 만들지 않습니다."
    everything:
      label: "`nginx:1.26` 레플리카 1개"
      feedback: 리비전에는 파드 템플릿만 담기므로 레플리카 수는 그대로입니다.
    the-template:
      label: "`nginx:1.26` 레플리카 3개"
      feedback: "`undo`는 직전 템플릿을 복원하고 `replicas`는 건드리지 않습니다."

move-a-deployment:
  question: "`search`의 두 파드가 모두 node01에서 실행 중입니다. 파일을 고쳐, 적용했을 때 SSD 노드에서만 실행될 수 있는 파드 두 개로 교체되게 하세요."
  options:
    in-the-template:
      feedback: "`nodeSelector`는 파드의 필드이므로 `spec.template.spec` 아래에 둡니다. 템플릿이 바뀌었으므로 롤아웃이 시작됩니다."
