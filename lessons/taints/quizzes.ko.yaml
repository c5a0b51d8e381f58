# follows English 99c6799df9b4
running-pod-stays:
  question: "`web`은 node01에서 실행 중이고 `team`에 대한 톨러레이션이 없습니다. 이 테인트를 추가하면 `web`은 어떻게 될까요?"
  options:
    evicted:
      label: 삭제됩니다.
      feedback: 축출하는 것은 `NoExecute`뿐입니다. `NoSchedule`은 파드를 배치할 때 검사하는데, `web`에는 이미 노드가 있습니다.
    moves:
      label: node02로 옮겨집니다.
      feedback: 파드의 노드는 바뀌지 않습니다. 게다가 `NoSchedule`은 이미 있는 파드에 아무 일도 하지 않습니다.
    stays:
      label: 아무 일도 없습니다. node01에 남습니다.
      feedback: "`NoSchedule`은 새 파드만 막습니다. `web`을 삭제하고 다시 만든다면 node02로 갑니다."
    pending:
      label: 노드를 잃고 Pending으로 기다립니다.
      feedback: 바인딩은 취소되지 않습니다. 스케줄러는 아직 노드가 없는 파드만 봅니다.

toleration-does-not-attract:
  question: 노드는 모두 비어 있고 크기가 같습니다. 이 파드가 배치될 수 있는 노드를 모두 고르세요.
  options:
    only-the-tainted-node:
      feedback: 톨러레이션은 파드를 들여보낼 뿐 끌어당기지 않습니다. node02에는 테인트가 없으니 조건이 똑같습니다.
    only-the-clean-node:
      feedback: 허용한 테인트는 노드의 점수를 깎지 않습니다. node01과 node02의 점수는 같습니다.
    either-worker:
      feedback: 두 워커 모두 필터를 통과하고 점수도 같으므로 어느 쪽에든 배치될 수 있습니다.
    anywhere:
      feedback: 이 톨러레이션은 `team` 키용입니다. controlplane의 테인트는 키가 다릅니다.

prefer-does-not-forbid:
  question: 이 새 파드는 어디로 갈까요?
  options:
    pending:
      feedback: "`PreferNoSchedule`은 아무것도 탈락시키지 않습니다. node01의 점수를 낮출 뿐이고, 남은 노드는 node01뿐입니다."
    the-avoided-node:
      feedback: 다른 두 노드가 탈락하므로 파드는 테인트가 있는 node01에 배치됩니다.
    either-worker:
      feedback: "`NoSchedule`은 모든 노드에 테인트가 있을 때에도 예외가 없습니다. node02는 탈락합니다."

empty-key:
  question: 이 톨러레이션에는 키가 없습니다. 노드는 모두 비어 있고 크기가 같습니다. 파드가 배치될 수 있는 노드를 모두 고르세요.
  options:
    nothing-matches:
      feedback: "`Exists`에서 빈 키는 모든 키에 일치합니다."
    anywhere:
      feedback: 모든 키에 일치하지만 이펙트는 `NoSchedule`에만 일치합니다. node01의 `NoExecute` 테인트도 새 파드를 막습니다.
    never-the-control-plane:
      feedback: 컨트롤 플레인은 평범한 `NoSchedule` 테인트로 보호되며, 이 톨러레이션은 거기에 일치합니다.
    both-no-schedule-nodes:
      feedback: 컨트롤 플레인의 것을 포함해 모든 `NoSchedule` 테인트에 일치합니다. `NoExecute`에는 일치하지 않습니다.

countdown:
  question: 이 파드는 node01에서 40초 동안 실행되었습니다. 이 명령을 실행하고 몇 초 뒤에 축출될까요?
  options:
    at-once:
      feedback: 일치하는 톨러레이션이 없는 파드라면 그렇습니다. 이 파드에는 시간 제한이 붙은 톨러레이션이 있습니다.
    from-the-start:
      feedback: 파드가 실행된 시간은 세지 않습니다. 60초는 테인트가 추가될 때 시작됩니다.
    from-the-taint:
      feedback: 파드가 얼마나 오래 실행되었든 카운트다운은 테인트가 추가될 때 시작됩니다.
    the-default:
      feedback: 300초는 `not-ready`와 `unreachable` 테인트에만 적용되는 기본값입니다.

remove-one-taint:
  question: "`NoSchedule` 테인트만 제거하고 다른 하나는 남기는 명령은 무엇일까요?"
  options:
    by-key:
      feedback: 키 뒤에 빼기 기호만 붙이면 그 키의 테인트가 모두 제거됩니다. 둘 다 사라집니다.
    as-a-label:
      feedback: 테인트는 레이블처럼 생겼지만 별개의 필드입니다. `kubectl label`은 테인트를 건드리지 않습니다.
    by-key-and-effect:
      feedback: 키와 이펙트로 테인트 하나가 정해지므로 값은 생략해도 됩니다.
    empty-value:
      feedback: 값을 비울 뿐입니다. 값이 없는 테인트도 파드를 막습니다.

tolerate-every-taint:
  question: 이 파드는 이대로면 Pending으로 남습니다. node01에만 배치될 수 있고 다른 노드에는 배치될 수 없도록 톨러레이션을 고치세요.
  options:
    second-toleration:
      feedback: 파드는 node01의 두 테인트를 각각 맞는 이펙트로 허용해야 합니다. `Equal`과 `blue`를 쓰면 node02에는 가지 못하지만, `Exists`를 쓰면 거기에도 들어갈 수 있습니다.
