# follows English 70b77b3220e0
busy-or-idle:
  question: 노드마다 CPU가 4개입니다. `controlplane`은 일반 파드를 받지 않습니다. node01에서는 `db` 파드가 CPU 2개를 예약했습니다. node02에는 시스템 파드만 있습니다. 이 파드는 CPU 1개를 요청합니다. 배치될 수 있는 노드를 모두 고르세요.
  options:
    first-that-fits:
      feedback: node01에도 들어가지만, 스케줄러는 처음 맞는 노드에서 멈추지 않습니다. 맞는 노드들을 비교합니다.
    either-worker:
      feedback: 양쪽 다 들어가지만, 무작위로 고르는 것은 점수가 같을 때뿐입니다. 여기서는 점수가 다릅니다.
    any-node:
      feedback: controlplane은 비교를 시작하기도 전에 탈락하고, 두 워커는 점수가 다릅니다.
    emptier-worker:
      feedback: 두 워커 모두에 들어가며, 자리가 더 많이 남은 쪽의 점수가 높습니다. 아래에서 한 단계씩 확인해 보세요.

broken-image:
  question: 워커에 자리는 넉넉하지만 이 이미지는 존재하지 않습니다. 파드는 어떻게 될까요?
  options:
    refused:
      label: API 서버가 생성을 거부합니다.
      feedback: API 서버는 레지스트리에 접속하지 않습니다. 파드를 적힌 대로 저장합니다.
    unbound:
      label: 스케줄러가 어디서도 시작할 수 없으므로 노드가 배정되지 않습니다.
      feedback: 스케줄러는 이미지를 받거나 컨테이너를 시작하지 않으므로 이미지가 없다는 것을 알 수 없습니다.
    bound:
      label: 다른 파드처럼 노드가 배정됩니다.
      feedback: 스케줄링은 성공합니다. 실패는 나중에 kubelet이 이미지를 받으려 할 때 일어납니다.

who-starts-it:
  question: "`schedulerName: nobody`는 존재하지 않는 스케줄러를 지정하므로 어떤 스케줄러도 이 파드를 건드리지 않습니다. 10초 뒤 파드의 상태는 무엇일까요?"
  options:
    no-node:
      label: 노드 없이 Pending입니다.
      feedback: 처음부터 노드가 있었습니다. `nodeName`은 스케줄러가 들어주는 희망 사항이 아니라 배정 그 자체입니다.
    never-started:
      label: node02에 배정되었지만 시작해 줄 스케줄러가 없어 Pending입니다.
      feedback: 스케줄러는 컨테이너를 시작하지 않습니다. `nodeName`을 누가 썼든 node02의 kubelet이 시작합니다.
    runs:
      label: node02에서 Running입니다.
      feedback: kubelet은 자기 노드의 이름이 적힌 파드를 실행합니다. 누가 적었는지는 묻지 않습니다.

place-a-pending-pod:
  question: "`stuck` 파드는 존재하지만 맡는 스케줄러가 없어 노드가 없습니다. 파일에는 `nodeName` 줄을 추가해 두었습니다. 이름이 `stuck`인 파드가 node02에 있게 하는 명령은 무엇일까요?"
  options:
    apply:
      feedback: 파드가 이미 있으므로 `apply`는 업데이트를 시도합니다. `nodeName`은 비어 있더라도 업데이트로 바꿀 수 없습니다.
    replace-force:
      feedback: "`--force`는 파드를 삭제하고 새로 만들며, 새 파드에는 어떤 `nodeName`이든 넣을 수 있습니다. Binding으로도 됩니다."
    patch:
      feedback: 패치도 업데이트이고, 업데이트로는 `nodeName`을 바꿀 수 없습니다. `kubectl edit`도 같은 이유로 실패합니다.

bind-twice:
  question: "`pinned` 파드가 node01에서 실행 중입니다. 이 Binding을 보내면 파드는 어디에 있게 될까요?"
  options:
    moves:
      feedback: Binding은 비어 있는 `nodeName`을 채울 뿐입니다. 파드를 다른 노드로 옮기는 방법은 없습니다.
    stays:
      feedback: 파드가 이미 배정되어 있어 API 서버가 Conflict로 응답합니다. 바인딩은 한 번뿐입니다.
    back-to-the-queue:
      feedback: 바인딩된 파드는 큐로 돌아가지 않습니다. Binding은 거부되고 아무것도 바뀌지 않습니다.

past-the-filters:
  question: 스케줄러는 실행 중이며, 일반 파드를 배치할 때 `controlplane`은 `NoSchedule` 테인트 때문에 필터에서 탈락합니다. 이 파드는 어디로 갈까요?
  options:
    filtered-out:
      feedback: 필터는 `nodeName`이 없는 파드에만 적용됩니다. 이 파드는 스케줄러의 큐에 들어가지 않습니다.
    sent-to-a-worker:
      feedback: "`nodeName`은 희망 사항이 아닙니다. 스케줄러는 이를 검사하지도 고치지도 않습니다."
    as-named:
      feedback: 스케줄러를 건너뛰므로 필터도 건너뜁니다. kubelet은 `NoSchedule` 테인트를 검사하지 않습니다.

room-appears:
  question: 워커마다 CPU가 4개이고 `3500m`은 그중 3.5개를 뜻하므로 `web`은 어디에도 들어가지 못합니다. `db-1`을 삭제하고 다른 일은 하지 않습니다. `web`은 어떻게 될까요?
  options:
    needs-recreating:
      label: 다시 만들 때까지 Pending으로 남습니다.
      feedback: 한 번 실패했다고 끝이 아닙니다. 파드는 여전히 스케줄러의 큐에 있습니다.
    timed-out:
      label: 영구히 실패해 실행되지 않습니다.
      feedback: "`FailedScheduling`은 파드가 아니라 한 번의 시도에 대한 기록입니다. 파드는 시간 제한 없이 노드를 기다릴 수 있습니다."
    retried:
      label: node01에 바인딩됩니다.
      feedback: 파드를 삭제해 CPU에 여유가 생겼으므로 스케줄러가 배치를 다시 시도하고, 이번에는 들어갑니다.
