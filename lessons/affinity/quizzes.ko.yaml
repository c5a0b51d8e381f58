# follows English 388c79fa78f0
taints-only:
  question: 워커 node01, node02, node03은 크기가 같고 비어 있으며, controlplane에는 기본 테인트가 있습니다. 두 워커에 테인트를 추가한 뒤 `blue` 파드를 만듭니다. 어디에 배치될 수 있을까요?
  options:
    only-its-own:
      feedback: 톨러레이션이 있으니 node01에 갈 수 있습니다. 하지만 테인트가 없는 node03에도 갈 수 있습니다.
    its-own-or-untainted:
      feedback: 레드 팀의 테인트 때문에 node02에는 가지 못하지만, node03에 가는 것은 막지 못합니다. 테인트로는 절반만 해결됩니다.
    any-worker:
      feedback: 이 파드는 `color=blue`만 허용합니다. `color=red` 테인트 때문에 node02에는 가지 못합니다.

two-terms:
  question: "`disk=hdd`이면서 `gen`이 4보다 큰 노드는 없습니다. 이 파드는 어디에 배치될 수 있을까요?"
  options:
    terms-are-anded:
      feedback: "`- matchExpressions`마다 새 항이 시작되며, 노드는 항 하나에만 일치하면 됩니다."
    first-term-wins:
      feedback: 항에는 순서가 없습니다. node01은 두 번째 항에 일치하며 node02와 동등합니다.
    either-term:
      feedback: node02는 첫 번째 항에, node01은 두 번째 항에 일치합니다. 항 하나면 충분합니다.

not-in:
  question: 워커는 비어 있고 controlplane에는 기본 테인트가 있습니다. 이 파드는 어디에 배치될 수 있을까요?
  options:
    needs-the-key:
      feedback: "`NotIn`은 키가 없는 노드에도 일치하므로 node03도 통과합니다."
    missing-key-matches:
      feedback: node02는 값이 다르고 node03에는 `gen` 레이블이 아예 없습니다. 둘 다 `NotIn`에 일치합니다.
    control-plane-too:
      feedback: controlplane은 어피니티에 일치하지만, 어피니티로 테인트를 넘을 수는 없습니다.

weight-100:
  question: 워커는 크기가 같고 비어 있으며 테인트도 없습니다. 이 파드는 어디에 배치될까요?
  options:
    weight-100-wins:
      label: 항상 node01. 가중치가 100인 규칙에 일치하기 때문
      feedback: 100은 선호 규칙 하나에 줄 수 있는 최대 가중치일 뿐입니다. node02는 60 + 60을 얻습니다.
    weights-add-up:
      label: 항상 node02
      feedback: 일치하는 선호 규칙의 가중치는 모두 합산되므로, 120인 노드가 100인 노드를 앞섭니다.
    weights-are-odds:
      label: 가중치에 비례해 때로는 node01, 때로는 node02
      feedback: 가중치는 확률이 아니라 점수입니다. 총점이 가장 높은 노드가 선택되고, 운은 동점일 때만 작용합니다.
    must-match-all:
      label: 세 선호 규칙에 모두 일치하는 노드가 없으므로 어디에도 배치되지 않음
      feedback: 선호 규칙은 노드를 탈락시키지 않습니다. 점수를 더할 뿐입니다.

selector-and-affinity:
  question: 이 파드에는 `nodeSelector`와 필수 어피니티가 모두 있습니다. 어디로 갈 수 있을까요?
  options:
    selector-wins:
      feedback: node01에는 `disk=ssd`가 있지만 `gen`이 4보다 작지 않습니다. 어피니티도 적용됩니다.
    affinity-wins:
      feedback: 어피니티는 `nodeSelector`를 대체하지 않으며, node02에는 `disk=ssd`가 없습니다.
    either:
      feedback: 하나만 만족해도 되는 것은 항뿐입니다. 노드는 `nodeSelector`와 어피니티를 모두 만족해야 합니다.
    both-must-hold:
      feedback: 노드는 둘 다 만족해야 합니다. node01은 어피니티에서, node02는 셀렉터에서 탈락합니다.

label-removed:
  question: "`fast` 파드가 node01에서 실행 중입니다. `disk=ssd` 레이블을 node01에서 node03으로 옮깁니다. 10분 뒤 파드는 어디에 있을까요?"
  options:
    stays:
      label: 여전히 node01
      feedback: 실행 중에는 이 규칙이 무시됩니다. 새 파드만 node03으로 갑니다.
    follows-the-label:
      label: 레이블을 따라 node03
      feedback: 파드의 노드는 바뀌지 않으며, 스케줄러는 노드가 있는 파드를 다시 보지 않습니다.
    evicted:
      label: 축출되어 사라짐
      feedback: "`NoExecute` 테인트라면 축출됩니다. 하지만 필수 어피니티라 해도 레이블이 없어졌다고 축출되지는 않습니다."
    pending-again:
      label: 노드 없이 다시 Pending
      feedback: 한번 정해진 `nodeName`은 파드가 사라질 때까지 유지됩니다.

keep-others-out:
  question: 워커는 node01과 node02 둘이고, node01에는 `color=blue` 레이블이 있습니다. controlplane에는 기본 테인트가 있습니다. `plain`을 만들고 이어서 `blue`를 만들려 합니다. `blue`는 node01에서, `plain`은 node02에서 실행되도록 보장하는 명령은 무엇일까요?
  options:
    label-the-other:
      feedback: 레이블은 파드가 요구하기 전에는 아무 일도 하지 않습니다. `plain`은 요구하는 것이 없으니 여전히 node01에 갈 수 있습니다. node02에 가더라도 우연일 뿐입니다.
    taint-its-node:
      feedback: 테인트가 `plain`을 막습니다. `blue`는 이를 허용하고, 어피니티 때문에 다른 노드에는 갈 수 없습니다.
    taint-the-other:
      feedback: 그러면 `plain`이 node02에 가지 못해 node01로 갑니다. 테인트는 예약하려는 노드에 추가하세요.
    cordon:
      feedback: cordon하면 `blue`도 node01에 스케줄링될 수 없어 Pending으로 남습니다.

ssd-or-hdd:
  question: 이 파드는 Pending으로 남습니다. node01과 node02 어느 쪽에나 배치될 수 있고 다른 노드에는 배치될 수 없도록 고치세요.
  options:
    one-expression:
      feedback: 한 항의 표현식은 모두 만족해야 하는데, `ssd`이면서 `hdd`인 디스크는 없습니다. 한 표현식에 두 값을 나열하거나 항을 두 개 쓰세요.
