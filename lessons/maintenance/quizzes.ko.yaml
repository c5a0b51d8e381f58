# follows English 4bc6b991ac3a
after-a-cordon:
  question: "`web` 디플로이먼트의 파드 하나가 node01에 있습니다. cordon한 뒤에는 파드가 어디에 있을까요?"
  options:
    stays:
      feedback: cordon은 스케줄러가 파드를 더 배치하지 못하게 합니다. 이미 있는 파드에는 아무 일도 하지 않습니다.
    moves:
      feedback: 그러려면 드레인해야 합니다. cordon은 아무것도 축출하지 않으므로 대체할 것도 없습니다.
    pending:
      feedback: 노드가 정해진 파드는 스케줄러로 돌아가지 않습니다.
after-an-uncordon:
  question: node01을 드레인했다가 다시 투입합니다. 30초 뒤 두 파드는 어디에 있을까요?
  options:
    return:
      label: 둘 다 node01로 돌아옵니다
      feedback: node01에서 실행되던 파드는 삭제되었습니다. 대체 파드는 거기에 있었던 적이 없습니다.
    rebalance:
      label: 워커마다 하나씩 있습니다
      feedback: 스케줄러는 노드가 없는 파드만 봅니다. 쿠버네티스 자체에는 실행 중인 파드를 고르게 나누는 기능이 없습니다.
    stay:
      label: 둘 다 node02에 있습니다
      feedback: node01이 닫혀 있을 때 배치되었고, 파드는 한 번만 배치됩니다. node01은 새 파드가 만들어져야 찹니다.
forced-bare-pod:
  question: "`solo` 파드는 `kubectl run`으로 만들었습니다. 이 드레인 뒤에는 어디에 있을까요?"
  options:
    moves:
      feedback: 드레인은 아무것도 옮기지 않습니다. 축출만 하고 새 파드를 만드는 일은 컨트롤러에 맡기는데, `solo`에는 컨트롤러가 없습니다.
    stays:
      feedback: "`--force`가 없었다면 파드는 남고 드레인은 오류로 멈췄을 것입니다."
    waits:
      feedback: 축출은 파드를 삭제합니다. 스케줄러에 돌려주는 것이 아닙니다.
    gone:
      feedback: "`--force`는 대체되지 않을 파드를 잃어도 좋다는 뜻입니다."
half-of-five:
  question: "`web`의 파드 5개가 모두 Ready입니다. 이 예산은 중단을 몇 건 허용할까요?"
  options:
    one-at-a-time:
      label: "1"
      feedback: 예산은 한 번에 하나씩이라는 뜻이 아닙니다. 최소치를 넘는 정상 파드는 모두 한꺼번에 내보낼 수 있습니다.
    two:
      label: "2"
      feedback: 5의 절반을 올림하면 필요한 파드는 3개이고, 5 − 3 = 2입니다.
    three:
      label: "3"
      feedback: 그러면 5개 중 2개가 남아 절반에 못 미칩니다. `minAvailable`은 올림하므로 3개가 남아야 합니다.
nowhere-to-go:
  question: 누군가 node02를 cordon한 채로 두었습니다. 이 드레인이 시간 초과로 끝날 때 `web`의 파드는 어디에 있을까요?
  options:
    none-evicted:
      label: 셋 다 node01에 그대로 있습니다
      feedback: 드레인도 예산도 대체 파드가 들어갈 곳이 있는지 확인하지 않습니다. 예산에 중단 한 건의 여유가 있으므로 그 한 건은 허용됩니다.
    one-evicted:
      label: 둘은 node01에 있고 하나는 Pending입니다
      feedback: 첫 축출로 예산을 다 씁니다. 대체 파드가 끝내 Ready가 되지 않아 두 번째 축출은 허용되지 않습니다.
    all-evicted:
      label: 셋 다 Pending입니다
      feedback: 예산이 없을 때 그렇게 됩니다. Pending인 대체 파드는 정상이 아니므로 축출이 더 허용되지 않습니다.
free-the-drain:
  question: node01은 cordon되어 있고 node02에는 자리가 있습니다. 다음 중 `api` 파드를 node01에서 내보내는 것은 무엇일까요?
  options:
    force:
      feedback: "`--force`는 컨트롤러가 없는 파드를 위한 것입니다. 여전히 축출을 요청하고, 예산은 여전히 거부합니다."
    no-grace:
      feedback: 유예 기간은 축출된 파드가 멈추기까지 주어지는 시간입니다. 이 파드는 축출되지 않습니다.
    second-replica:
      feedback: 두 번째 파드가 node02에서 Ready가 되면 2 − 1 = 1이므로 드레인의 다음 시도가 허용됩니다.
budget-and-failure:
  question: 예산은 가용 파드 2개를 요구하고, node02는 비어 있습니다. node01의 네트워크가 끊기고 80초 뒤 정상 파드는 몇 개일까요?
  options:
    all:
      label: "3"
      feedback: 이때는 node01이 이미 `NotReady`이고, 그 노드의 파드도 함께 준비되지 않은 상태로 표시됩니다.
    the-minimum:
      label: "2"
      feedback: 예산은 파드를 시작하지도 살려 두지도 않습니다. 축출을 거부할 수 있을 뿐인데, 아무도 축출을 요청하지 않았습니다.
    none:
      label: "0"
      feedback: 장애는 예산과 상관없이 일어납니다. 대체 파드는 톨러레이션의 300초가 끝나야 생깁니다.
