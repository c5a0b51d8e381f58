# follows English d2e78c20da56
the-quiet-worker:
  title: 조용한 워커
  task: |
    `my-scheduler`는 `scheduler.js`의 사용량 규칙을 실행합니다. 방금 `quiz` 파드를 죽은 워커에 배치했습니다.

    1. `quiz`가 어디로 갔는지 찾고, 그 워커의 `schedlab.dev/reported-at`을 다른 워커와 비교합니다.
    2. `pick`이 `ready`가 아닌 워커와 `reportAge`가 90초를 넘는 워커를 모두 빼도록 `scheduler.js`를 수정합니다. 나머지 중에서는 여전히 합이 가장 작은 워커가 이겨야 합니다.
    3. `deploy-scheduler scheduler.js`를 실행합니다.
    4. 바인딩된 파드는 옮겨지지 않습니다. `quiz`를 `--force`로 삭제하고, `schedulerName: my-scheduler`인 nginx 파드로 다시 만듭니다.

    워커는 그대로 두세요. 코드에 워커 이름을 쓰지 마세요. `node02`가 돌아올 수도 있습니다.
  checks:
    placed: "`my-scheduler`가 살아 있는 워커 중 사용량이 가장 적은 곳에 `quiz`를 배치했습니다"
    skips-not-ready: 새 파드는 최근 보고가 있더라도 NotReady 워커를 피하게 됩니다
    skips-stale: Ready 워커의 보고가 2분 동안 끊기면 새 파드는 그 워커를 피하게 됩니다
    takes-it-back: "`node02`가 돌아오면 새 파드는 그곳으로 가게 됩니다"
  hints:
    - "`node02`의 수치가 가장 낮습니다. 언제 기록한 것일까요?"
    - "`nodes`의 각 항목에는 `ready`와 `reportAge`가 있습니다. 목록이 비었는지 검사하는 줄보다 앞에서 목록을 줄이세요."
    - "`pick`의 첫 줄에 이렇게 쓰세요: `nodes = nodes.filter((n) => n.ready && n.reportAge <= 90);`"
    - 배포한 뒤 `kubectl delete pod quiz --force`를 실행하고, 이어서 `kubectl run quiz --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'`를 실행하세요.
  steps:
    look: "`quiz`는 NotReady인 `node02`에 바인딩되어 있습니다."
    reports: "`node02`가 가장 한가해 보입니다. 보고 시각을 봐야만 문제가 드러납니다."
    fix: 먼저 걸러 냅니다. 빈 목록 검사가 그다음에 오므로 모든 워커가 빠지는 경우도 처리됩니다.
    deploy: 파일은 배포하기 전에는 아무 효과가 없습니다.
    again: 이 삭제를 확인해 줄 kubelet이 없으므로 강제로 삭제합니다. 그런 다음 파드를 다시 만듭니다.
    confirm: 파드는 살아 있는 두 워커 중 더 한가한 쪽으로 갔습니다.
  done: 언제 것인지 모르는 수치는 의미가 없습니다. 정상 노드에서도 보고만 멈출 수 있으므로 Ready는 별개의 검사입니다.
one-worker-left:
  title: 하나 남은 워커
  task: |
    비용을 줄이려고 `node02`를 없앴습니다. 그 뒤로 `node01`이 거의 놀고 있는데도 `problems` 디플로이먼트의 파드가 하나도 시작되지 않습니다. 이 파드들은 `my-scheduler`를 쓰고, 그 코드는 `scheduler.js`에 있습니다.

    파드 3개가 모두 실행되도록 스케줄러를 고치세요. 워커가 더 많을 때는 여전히 합이 가장 작은 워커를 골라야 하고, 워커가 없을 때 예외를 던지면 안 됩니다.

    워커를 추가하거나, 디플로이먼트를 바꾸거나, 파드를 직접 바인딩하지 마세요.
  checks:
    running: "`problems` 파드 3개가 `node01`에서 실행됩니다"
    still-lowest: "`node01`이 바쁘고 워커가 둘 더 있으면, 새 파드는 사용량이 가장 적은 워커로 가게 됩니다"
    none-is-no-error: 워커가 없으면 새 파드는 코드 오류 없이 `Unschedulable`이 됩니다
    same-deployment: 디플로이먼트가 그대로입니다
  hints:
    - "`why POD`는 스케줄러의 답과 로그를 보여 줍니다."
    - 워커가 하나인 목록으로 `pick`을 한 줄씩 따라가 보세요. 어느 줄에서 반환하나요?
    - 목록이 비었을 때만 `workers[0]`을 읽지 않도록 조건을 고쳐야 합니다. 고친 뒤 `deploy-scheduler scheduler.js`를 실행하세요.
  steps:
    look: Ready 워커가 있는데도 파드 3개가 Pending입니다.
    why: 스케줄러는 실행 중입니다. 워커 하나를 받고도 아무것도 고르지 않았습니다.
    read: 조건이 워커를 둘 이상 요구하는데, 하나면 충분합니다.
    fix: 조건을 고치되 없애지는 않습니다. 워커가 없으면 `workers[0]`도 없습니다.
    confirm: 새 코드가 기다리던 파드에 곧바로 적용되었습니다.
  done: 스케줄러는 워커가 없을 때, 하나일 때, 여럿이고 최선의 워커가 맨 앞이 아닐 때를 모두 시험하세요.
