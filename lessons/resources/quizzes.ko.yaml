# follows English 42b6b293716b
idle-is-not-free:
  question: 워커마다 CPU가 4개입니다. `idle`은 거의 쓰지 않고 `busy`는 3.5개를 씁니다. `report`가 배치될 수 있는 노드를 모두 고르세요.
  options:
    the-idle-node:
      feedback: 스케줄러는 사용량을 보지 않습니다. `idle`이 node01의 CPU 4개 중 3개를 예약해 1개만 남았습니다.
    the-busy-node:
      feedback: 요청만 따집니다. 더 예약할 수 있는 CPU는 node01이 1개, node02는 아무리 바빠도 3.5개입니다.
    either-worker:
      feedback: 예약은 쓰지 않을 때도 유지됩니다. CPU 3 + 2개는 node01의 4개에 들어가지 않습니다.
    neither:
      feedback: "`busy`는 CPU 3.5개를 쓰지만 예약한 것은 반 개뿐입니다. 스케줄러가 보기에 node02는 거의 비어 있습니다."

limit-above-the-node:
  question: 각 노드는 비어 있고 메모리가 8Gi입니다. 이 파드가 배치될 수 있는 노드를 모두 고르세요.
  options:
    too-large:
      feedback: 스케줄러는 제한을 노드와 비교하지 않습니다. 요청은 1Gi이고, 이는 들어갑니다.
    either-worker:
      feedback: 요청 1Gi는 양쪽 다 들어갑니다. 노드가 제한만큼 내줄 수 있는지는 아무도 검사하지 않습니다.
    anywhere:
      feedback: 요청은 controlplane에도 들어가지만 테인트가 파드를 막습니다.

limit-alone:
  question: 두 워커는 비어 있고 메모리가 8Gi씩입니다. 이 파드들에는 제한만 있고 요청이 없습니다. 어떻게 될까요?
  options:
    all-run:
      label: 제한은 아무것도 예약하지 않으므로 셋 다 실행됩니다.
      feedback: 빠진 요청은 제한에서 복사됩니다. 파드마다 5Gi를 예약하므로 노드에는 하나만 들어갑니다.
    two-run:
      label: 둘은 실행되고 하나는 Pending입니다.
      feedback: 제한이 복사되어 각 파드의 요청은 5Gi가 됩니다. 노드마다 남은 3Gi는 합칠 수 없습니다.
    refused:
      label: 제한에는 요청이 필요하므로 파드가 만들어지지 않습니다.
      feedback: 제한만 적어도 유효합니다. API 서버가 같은 크기의 요청을 채웁니다.

small-m:
  question: 각 워커의 메모리는 100Mi만 빼고 이미 모두 요청되어 있습니다. 이 파드는 어떻게 될까요?
  options:
    pending:
      label: "`Insufficient memory`로 Pending에 머뭅니다."
      feedback: "`400M`이나 `400Mi`라면 그렇습니다. 소문자 `m`은 1000분의 1이므로 이 파드는 0.4바이트를 요청합니다."
    refused:
      label: "`m`은 CPU 단위이므로 거부됩니다."
      feedback: 이 접미사는 메모리에도 유효합니다. 경고가 나오고 파드는 만들어집니다.
    placed:
      label: 노드에 배치됩니다.
      feedback: "`400m`은 0.4바이트입니다. 파드는 들어가지만, 앞으로 쓸 양을 거의 예약하지 않은 상태입니다."

make-it-guaranteed:
  question: "`db` 디플로이먼트에는 리소스 설정이 없는 컨테이너가 하나 있습니다. 파드를 `Guaranteed`로 만드는 명령은 무엇일까요?"
  options:
    requests-alone:
      feedback: 요청이 제한으로 복사되는 일은 없습니다. 제한이 없으니 파드는 `Burstable`입니다.
    memory-alone:
      feedback: "`Guaranteed`에는 메모리뿐 아니라 CPU도 필요합니다. 이 파드는 `Burstable`입니다."
    limits-alone:
      feedback: 요청이 제한에서 복사되므로 CPU와 메모리 모두 요청과 제한이 같습니다.
    all-four:
      feedback: "`1G`는 `1Gi`보다 약 7% 작습니다. 요청이 제한보다 작으므로 파드는 `Burstable`입니다."

over-quota:
  question: "`api`에는 1Gi씩 요청하는 파드 세 개가 실행 중입니다. 노드에 자리는 넉넉합니다. 이 명령들을 실행한 뒤에는 어떤 파드가 있을까요?"
  options:
    cut-to-two:
      label: 두 개. 쿼터가 세 번째를 축출합니다.
      feedback: 쿼터는 파드를 만들 때 검사합니다. 아무것도 없애지 않으므로 네임스페이스는 한도가 2Gi인데 3Gi를 쓴 상태로 남습니다.
    three-run:
      label: 원래의 세 개. 네 번째는 없습니다.
      feedback: 세 개는 남습니다. 네 번째는 API 서버가 거부하며, 오류는 레플리카셋의 이벤트에 있습니다.
    one-pending:
      label: 원래의 세 개와 Pending인 네 번째.
      feedback: Pending 파드는 존재하면서 노드를 기다립니다. 쿼터를 넘는 파드는 아예 만들어지지 않습니다.
    all-run:
      label: 디플로이먼트가 쿼터보다 먼저 있었으므로 네 개.
      feedback: 쿼터는 디플로이먼트를 언제 만들었든 모든 새 파드에 적용됩니다.

default-limit:
  question: 파일에 적지도 않은 제한 때문에 API 서버가 이 파드를 거부합니다. 파드가 생성되고 어느 워커에서든 실행될 수 있도록 고치세요.
  options:
    own-limit:
      feedback: LimitRange가 요청보다 작은 `500m` 제한을 채웠습니다. `700m` 이상, 최댓값인 `1` 이하의 제한을 직접 적으면 그 값이 대신 쓰입니다. 요청을 `500m` 이하로 낮춰도 됩니다.
