# follows English a76ac2302324
time-to-eviction:
  question: 디플로이먼트의 유일한 파드가 node01에서 실행 중이고, 설정은 모두 기본값입니다. node01의 네트워크가 끊기고 몇 초 뒤에 파드가 `Terminating`이 될까요?
  options:
    promptly:
      feedback: 케이블이 빠져도 컨트롤 플레인은 통보를 받지 못합니다. 응답이 없음을 스스로 알아채야 하고, 그 뒤에도 더 기다립니다.
    when-not-ready:
      feedback: 그때쯤에는 노드가 `NotReady`가 됩니다. 파드는 뒤따르는 테인트를 300초 더 허용합니다.
    toleration-alone:
      feedback: 300초는 장애 시점이 아니라 `NoExecute` 테인트가 걸린 때부터 셉니다. 알아채는 데 걸리는 시간을 더하세요.
    detection-then-toleration:
      feedback: 노드는 마지막 하트비트 50초 뒤에 `NotReady`가 되고, 그 하트비트는 장애 전 10초 이내에 온 것입니다. 이때 테인트도 걸리면서 톨러레이션의 300초가 시작됩니다.
two-minutes-in:
  question: node01의 네트워크가 끊기고 2분 뒤, 그 노드에 있는 파드의 STATUS와 `Ready` 컨디션은 무엇일까요?
  options:
    untouched:
      label: "`Running`, Ready는 `True`. 축출 전에는 아무것도 바뀌지 않습니다"
      feedback: 노드가 `NotReady`가 되면 그 노드의 파드는 준비되지 않은 상태로 표시됩니다. 그래서 서비스에서 빠집니다.
    running-not-ready:
      label: "`Running`, Ready는 `False`"
      feedback: STATUS는 kubelet의 마지막 보고입니다. 노드 라이프사이클 컨트롤러는 `Ready` 컨디션만 바꿉니다.
    unknown:
      label: "`Unknown`, Ready는 `False`"
      feedback: "`Unknown`이 되는 것은 노드의 컨디션입니다. 파드의 STATUS는 kubelet이 마지막으로 보고한 그대로입니다."
    terminating:
      label: "`Terminating`, Ready는 `False`"
      feedback: 아직 아닙니다. 300초 중 1분쯤 지났을 뿐입니다.
back-in-time:
  question: 디플로이먼트의 유일한 파드가 node01에서 실행 중인데, node01의 네트워크가 200초 동안 끊깁니다. 마지막에 디플로이먼트의 파드는 어디에 있을까요?
  options:
    stays:
      feedback: 노드가 돌아오면서 테인트가 사라져 카운트다운이 취소되었습니다. 같은 파드입니다.
    moves:
      feedback: 축출은 노드가 `NotReady`가 될 때 정해지지 않습니다. 테인트가 톨러레이션 시간보다 오래 남아야 일어납니다.
    both:
      feedback: 준비되지 않은 파드도 레플리카로 세므로, 레플리카셋은 두 번째 파드를 만들지 않았습니다.
bare-pod:
  question: "`solo` 파드는 `kubectl run`으로 만들었습니다. 이 파드가 있는 노드의 네트워크가 400초 동안 끊깁니다. 마지막에 파드는 어디에 있을까요?"
  options:
    returns-with-the-node:
      feedback: 노드가 끊겨 있는 동안 파드가 삭제되었습니다. 돌아온 kubelet이 삭제를 마무리합니다.
    rescheduled:
      feedback: 파드의 노드는 바뀌지 않습니다. 옮겨 간 것처럼 보여도 실은 컨트롤러가 새 파드를 만든 것인데, `solo`에는 컨트롤러가 없습니다.
    waits:
      feedback: 축출은 파드를 삭제합니다. 스케줄러에 돌려주는 것이 아닙니다.
    gone:
      feedback: 축출되었고, 소유자가 없으므로 대체되지 않습니다.
after-the-grace-period:
  question: 디플로이먼트의 유일한 파드가 node01에서 실행 중이고, 유예 기간은 기본값인 30초입니다. node01의 네트워크가 끊기고 8분 뒤 `kubectl get pods`에는 무엇이 나올까요?
  options:
    old-pod-removed:
      label: node02의 새 파드만 나옵니다. 이전 파드는 유예 기간이 끝날 때 제거되었습니다
      feedback: 유예 기간은 kubelet에 주어진 기한입니다. 그 kubelet이 중지를 확인할 때까지 파드는 목록에 남습니다.
    both-listed:
      label: node02의 새 파드와, 아직 `Terminating`인 이전 파드가 나옵니다
      feedback: 이전 컨테이너가 멈췄는지 아무도 확인할 수 없습니다. 아직 실행 중일 수도 있습니다.
    replacement-waits:
      label: "`Terminating`인 이전 파드만 나옵니다. 새 파드는 이전 파드가 사라진 뒤에 생깁니다"
      feedback: 레플리카셋은 파드에 삭제 표시가 붙는 즉시 그 파드를 세지 않고, 곧바로 대체합니다.
leave-sooner:
  question: "`web` 디플로이먼트는 node01에 파드가 하나 있고, 다음 롤아웃의 파드도 그 노드에 배치됩니다. 나중에 node01의 네트워크가 끊기면 2분 안에 node02에서 대체 파드가 실행되게 하려고 합니다. 어떻게 바꿔야 할까요?"
  options:
    not-ready:
      feedback: 노드는 `NotReady`로 보이지만, 응답 없는 노드의 테인트는 `unreachable`입니다. 이 테인트에는 여전히 기본값 300초가 적용됩니다.
    unreachable:
      feedback: 응답 없는 노드에는 `unreachable` 테인트가 걸립니다. 테인트까지 약 50초, 그 뒤로 30초가 걸립니다.
    no-seconds:
      feedback: "`tolerationSeconds`가 없으면 파드는 테인트를 무기한 허용하므로 축출되지 않습니다."
    grace-period:
      feedback: 그것은 파드가 삭제된 뒤 컨테이너가 멈추기까지 주어지는 시간입니다. 삭제를 앞당기지는 않습니다.
short-toleration:
  question: 이 디플로이먼트의 파드는 node01에서 실행 중입니다. node01의 네트워크가 끊기고 몇 초 뒤에 파드가 `Terminating`이 될까요?
  options:
    toleration-alone:
      feedback: 30초는 `NoExecute` 테인트가 걸릴 때 시작되고, 그때까지 1분 가까이 걸립니다.
    detection-then-toleration:
      feedback: 테인트까지 약 50초, 그 뒤로 30초입니다. 앞부분은 어떤 톨러레이션으로도 줄일 수 없습니다.
    default-wins:
      feedback: 기본값은 파드가 아직 허용하지 않는 테인트에만 추가됩니다. 이 파드의 30초는 그대로 적용됩니다.
