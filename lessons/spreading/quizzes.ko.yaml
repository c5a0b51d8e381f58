# follows English 4c7e0f23be7c
no-rule:
  question: node01은 비어 있습니다. node02는 많이 차 있지만 이 파드들이 들어갈 자리는 있습니다. 레플리카 둘은 어디로 갈까요?
  options:
    apart:
      label: 노드마다 하나씩 갑니다
      feedback: 보통은 그렇지만 점수일 뿐입니다. 여기서는 많이 차 있는 node02의 감점이, 레플리카가 이미 있는 node01의 감점보다 큽니다.
    together:
      label: 둘 다 node01로 갑니다
      feedback: 기본 분배는 여러 점수 중 하나이고, node01의 여유 리소스 점수가 이를 앞섭니다.
    one-waits:
      label: 하나는 node01로 가고, 하나는 Pending으로 남습니다
      feedback: 파드를 Pending으로 남기는 것은 필터뿐입니다. 규칙이 없으면 한 노드에 레플리카 둘을 놓지 못할 이유가 없습니다.
one-per-zone:
  question: 빈 워커가 셋 있습니다. 레플리카는 몇 개가 Ready가 될까요?
  options:
    three:
      label: 워커마다 하나씩, 3개 모두
      feedback: 키가 `kubernetes.io/hostname`이라면 그렇습니다. 이 키에서는 node01과 node04가 한 도메인입니다.
    two:
      label: 2개
      feedback: 필수 안티-어피니티는 도메인마다 레플리카 하나만 허용하고, 존은 둘입니다. 세 번째는 Pending으로 남습니다.
    none:
      label: 셋을 모두 배치할 수는 없으므로 0개
      feedback: 스케줄러는 파드를 하나씩 처리합니다. 처음 둘은 각각 빈 존을 찾습니다.
both-ways:
  question: "`loner`는 이미 실행 중입니다. 새 파드에는 어피니티가 없습니다. 어디로 갈까요?"
  options:
    beside-it:
      feedback: 스케줄러는 이미 있는 파드의 필수 안티-어피니티도 검사하는데, `loner`는 `app=web`을 거부합니다.
    the-other-node:
      feedback: node02는 cordon되어 있습니다.
    pending:
      feedback: 필수 안티-어피니티는 양방향으로 작동합니다. node01은 `loner`가 막고, node02는 cordon되어 있습니다.
same-zone:
  question: "`app=cache` 파드는 하나뿐이고, 그 파드가 실행 중인 노드는 지금 cordon되어 있습니다. `client`가 배치될 수 있는 노드를 모두 고르세요."
  options:
    same-node:
      feedback: 어피니티가 있어도 cordon된 노드에는 갈 수 없습니다. 모든 필터를 통과해야 합니다.
    pending:
      feedback: 키가 `kubernetes.io/hostname`이라면 그렇습니다. 이 파드는 같은 존이기만 하면 됩니다.
    any-open-node:
      feedback: 필수 규칙인데, 존 b에는 `app=cache` 파드가 없습니다.
    same-zone:
      feedback: '"함께"의 뜻은 `topologyKey`가 정합니다. node04는 캐시와 같은 존에 있습니다.'
already-skewed:
  question: node01, node02, node03은 존 a, b, c에 있고, 존별 파드는 3, 1, 1개입니다. `next`가 배치될 수 있는 노드를 모두 고르세요.
  options:
    pending:
      feedback: 스큐가 이미 2이지만, 스케줄러는 파드를 받을 존만 검사합니다. b나 c에서는 1 + 1 − 1 = 1이므로 허용됩니다.
    anywhere:
      feedback: 존 a에서는 3 + 1 − 1 = 3으로 `maxSkew`를 넘습니다. 그곳의 파드는 자신에게 규칙이 있든 없든 집계됩니다.
    the-emptiest-zones:
      feedback: b나 c에서는 1 + 1 − 1 = 1입니다. 다른 존이 아무리 붐벼도 파드가 가장 적은 존은 통과합니다.
new-zone:
  question: 이 레플리카들은 `maxSkew` 1과 `DoNotSchedule`로 존 a와 b에 분배되어 있습니다. 이제 새 존 c에 node03이 합류합니다. 1분 뒤 그곳에는 레플리카가 몇 개 있을까요?
  options:
    one-moves:
      label: 1개. 그래서 스큐가 다시 1이 됩니다
      feedback: 스큐를 감시하는 컴포넌트는 없습니다. 제약 조건은 파드를 스케줄링할 때만 검사합니다.
    two-move:
      label: 다른 존처럼 2개
      feedback: 스케줄러는 새 파드를 배치합니다. 균형을 맞추려고 실행 중인 파드를 옮기지는 않습니다.
    nothing-moves:
      label: 0개
      feedback: 존별 파드는 2, 2, 0개이고, 파드가 생성되거나 교체될 때까지 그대로입니다.
dead-zone:
  question: 존 c는 연결이 끊겼고 `app=web` 파드가 없습니다. `next`가 배치될 수 있는 노드를 모두 고르세요.
  options:
    a-live-zone:
      feedback: "그러려면 `nodeTaintsPolicy: Honor`가 필요합니다. 기본적으로는 존 c도 집계되므로 a나 b에서는 스큐가 1 + 1 − 0 = 2가 됩니다."
    the-dead-zone:
      feedback: 제약 조건은 허용하지만, node03의 `unreachable` 테인트가 파드를 막습니다.
    pending:
      feedback: 존 c는 파드를 받을 수 없는데도 0개인 존으로 집계됩니다. 그래서 나머지 두 존도 제외됩니다.
counts-nothing:
  question: node01은 존 a에, node02는 존 b에 있습니다. 이대로면 이 파드는 다른 두 파드가 있는 node01로 갑니다. node02로 가도록 제약 조건을 고치세요.
  options:
    right-selector:
      feedback: 셀렉터와 일치하는 파드가 없어 두 존 모두 0으로 집계되어 통과했습니다. 쿠버네티스는 이를 경고하지 않습니다.
