# follows English f3f736c5c296
room-to-run:
  title: 실행할 여유 주기
  task: |
    `resizer` 디플로이먼트의 파드가 계속 재시작됩니다. 프로그램에는 문제가 없으니 명령은 그대로 두세요.

    1. `kubectl describe`로 컨테이너가 마지막에 끝난 이유를 찾습니다. 그 reason 한 단어를 `reason.txt`에 씁니다.
    2. 하나뿐인 파드가 계속 떠 있을 때까지 디플로이먼트의 메모리 제한을 올립니다. `512Mi`까지 올려도 됩니다.
    3. `sleep 60`으로 1분을 보낸 뒤 `kubectl top`으로 사용량을 읽습니다.
    4. 축출 순서가 맨 뒤쪽이 되도록, 디플로이먼트가 그 사용량 이상을 요청하게 합니다.
  checks:
    reason: "`reason.txt`에 컨테이너가 끝난 이유가 적혀 있습니다"
    runs: "`resizer`의 메모리 제한이 `512Mi` 이하이면서 실행하기에 충분하고, 파드가 Ready입니다"
    reserved: "`resizer`가 사용량 이상의 메모리를 요청합니다"
    same-program: "`resizer`의 명령이 그대로입니다"
  hints:
    - "`CrashLoopBackOff`는 kubelet이 기다리는 중이라는 뜻일 뿐입니다. `Last State` 아래를 보세요."
    - 곧바로 죽는 컨테이너는 `kubectl top`에 나오지 않습니다. 먼저 여유를 준 다음에 측정하세요.
    - "`kubectl set resources deployment resizer --limits=memory=512Mi`를 실행하고, 나중에 `--requests`로 똑같이 하세요."
  steps:
    look: 파드는 Ready가 아니고 재시작 횟수가 늘고 있습니다.
    reason: 직전 컨테이너는 제한인 `128Mi`에서 강제 종료되었습니다.
    limit: 여유를 줍니다. 디플로이먼트가 파드를 교체합니다.
    measure: 이제 측정할 수 있을 만큼 오래 실행됩니다. 요청인 `64Mi`보다 훨씬 많이 씁니다.
    request: 사용량에 여유분을 더해 예약합니다.
    confirm: 새 파드는 Ready이고 재시작도 없습니다.
  done: 충분히 큰 제한은 컨테이너가 강제 종료되지 않게 하고, 요청은 파드가 먼저 축출되지 않게 합니다. 둘 다 측정값을 보고 정하세요.
evicted-again:
  title: 또 축출되다
  task: |
    **긴급 호출:** `checkout`이 `node01`에서 또 축출되었습니다. 지금은 다시 떠 있고, 담당 팀은 메모리 사용량이 일정하다고 장담합니다.

    그 노드의 디플로이먼트 하나에서 메모리가 새는데, 수정하려면 일주일이 걸립니다. `1Gi` 이상 `2Gi` 이하의 메모리 제한을 걸어 피해를 막으세요. 그런 다음 `checkout` 디플로이먼트의 리소스를 바꿔, 그 파드의 축출 순서가 요청을 초과한 어떤 파드보다도 뒤가 되게 하세요.

    세 디플로이먼트 모두 레플리카 수와 노드 셀렉터를 유지해야 합니다. `checkout`과 `catalog`는 Ready여야 합니다.
  checks:
    contained: 메모리가 새는 디플로이먼트의 메모리 제한이 `1Gi` 이상 `2Gi` 이하입니다
    protected: "`checkout`의 축출 순서가 요청을 초과한 어떤 파드보다도 뒤이고, `catalog`와 함께 `node01`에서 Ready입니다"
    all-stay: 세 디플로이먼트의 레플리카 수와 노드 셀렉터가 그대로입니다
  hints:
    - 사용량이 가장 많다고 누수가 있는 파드라는 법은 없습니다. `sleep 120`을 사이에 두고 `kubectl top pods`를 두 번 실행하세요.
    - kubelet은 요청보다 많이 쓰는 파드부터 축출합니다. `checkout`의 사용량과 요청을 비교하세요.
    - "`kubectl set resources`로 `indexer`에는 `--limits`를, `checkout`에는 `--requests`를 설정하세요."
  steps:
    look: 노드의 메모리가 부족해 `checkout` 파드가 축출되었습니다. 이것만으로는 누구 탓인지 알 수 없습니다.
    measure: 가장 큰 것은 `catalog`지만 늘어나는 것은 `indexer`뿐입니다.
    rank: "`checkout`은 요청을 크게 초과했고 `indexer`보다 우선순위가 낮습니다. 그래서 먼저 나갔습니다."
    limit: 제한이 있으면 메모리가 새는 컨테이너만 강제 종료됩니다.
    request: "`checkout`은 `900Mi`를 씁니다. 그보다 많이 요청합니다."
    confirm: 축출된 파드를 정리하고 한 시간 기다립니다. `indexer`가 가끔 재시작될 뿐 축출되는 것은 없습니다.
  done: 축출되는 파드가 늘 원인인 것은 아닙니다. 원인인 파드는 제한으로 묶어 두고, 이웃 파드는 실제 사용량에 맞춘 요청으로 보호합니다.
