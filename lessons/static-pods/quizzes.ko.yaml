# follows English 7495ad698885
delete-the-mirror:
  question: "`web-node01`은 스태틱 파드이고, 이것이 그 컨테이너의 ID입니다. 파드를 강제로 삭제하면 컨테이너는 어떻게 될까요?"
  options:
    stopped:
      label: 멈추고, 대체되지 않습니다.
      feedback: "`--force`는 기다리지 않고 API 오브젝트를 없앱니다. 그 오브젝트는 미러일 뿐이고 파일은 그대로 있습니다."
    restarted:
      label: 멈추고, kubelet이 새 컨테이너를 시작합니다.
      feedback: 파드의 AGE가 다시 시작해 재시작처럼 보이지만 컨테이너 ID는 같습니다.
    untouched:
      label: 아무 일도 없습니다. 같은 컨테이너가 계속 실행됩니다.
      feedback: 파일이 바뀌지 않았으므로 kubelet은 컨테이너를 건드리지 않습니다. 미러 파드만 새로 만듭니다.

which-node:
  question: node01에 `NoExecute` 테인트가 있습니다. 이 파일을 node01의 매니페스트 폴더에 복사하면 파드는 어디로 갈까요?
  options:
    node-name-wins:
      feedback: node02의 kubelet은 이 파일을 보지 못합니다. 파일을 읽는 kubelet이 `nodeName`을 자기 노드의 이름으로 덮어씁니다.
    taint-blocks-it:
      feedback: 이 파드는 스케줄러를 거치지 않고, kubelet이 모든 `NoExecute` 테인트에 대한 톨러레이션을 넣어 줍니다.
    where-the-file-is:
      feedback: 스태틱 파드는 파일이 있는 곳에서 실행됩니다. `nodeName`도 테인트도 이를 바꾸지 못합니다.

stop-it-for-good:
  question: "`web-node02`는 스태틱 파드입니다. 그 컨테이너를 멈추는 명령은 무엇일까요?"
  options:
    drain:
      feedback: "`kubectl drain`은 `--force`를 붙여도 미러 파드를 건너뜁니다. 노드는 cordon되고 컨테이너는 계속 실행됩니다."
    rename:
      feedback: kubelet은 확장자를 따지지 않습니다. `web.yaml.bak`도 읽습니다.
    move-out:
      feedback: 파일이 `staticPodPath`가 가리키는 폴더를 벗어났으므로 kubelet이 파드를 멈춥니다.
    stop-the-kubelet:
      feedback: 컨테이너는 컨테이너 런타임이 실행하며, 런타임은 kubelet 없이도 계속 동작합니다. 이제 컨테이너를 멈춰 줄 주체가 없습니다.

without-the-api-server:
  question: 일반 파드 `plain`이 node01에서 실행 중입니다. API 서버를 멈춘 뒤 node01에 `web`의 매니페스트를 둡니다. 1분 뒤 그 노드에서는 둘 중 무엇이 실행 중일까요?
  options:
    neither:
      label: 둘 다 실행되지 않습니다.
      feedback: "`kubectl`이 볼 수 없게 되었을 뿐입니다. 컨테이너 실행에는 API 서버가 필요 없습니다."
    only-the-old-one:
      label: "`plain`만 실행됩니다. `web`은 API 서버가 돌아오면 시작됩니다."
      feedback: 기다려야 하는 것은 미러 파드뿐입니다. kubelet은 파일에서 곧바로 컨테이너를 시작합니다.
    only-the-static-one:
      label: "`web`만 실행됩니다. 일반 파드는 API 서버가 없으면 멈춥니다."
      feedback: kubelet은 API 서버와 연결이 끊겨도 실행 중이던 파드를 유지합니다.
    both:
      label: 둘 다 실행됩니다.
      feedback: kubelet은 `plain`을 유지하고, `web`은 파일만 있으면 시작합니다.

without-the-scheduler:
  question: 스케줄러를 멈춘 뒤 같은 파일을 한 번은 매니페스트 폴더에 두고, 한 번은 `kubectl apply`로 적용합니다. `kubectl get pods`에는 무엇이 보일까요?
  options:
    one-pod:
      label: Running인 `web` 파드 하나가 보입니다.
      feedback: 서로 다른 두 파드입니다. kubelet이 자기 파드에 노드 이름을 붙이므로 이름이 겹치지 않습니다.
    both-wait:
      label: "`web`과 `web-node02` 모두 Pending입니다."
      feedback: 스케줄러는 스태틱 파드를 배치하지 않습니다. 스태틱 파드에는 처음부터 노드가 있습니다.
    static-runs:
      label: "`web`은 Pending, `web-node02`는 Running입니다."
      feedback: "`kubectl apply`로 만든 파드는 스케줄러를 기다립니다. 스태틱 파드에는 스케줄러가 필요 없습니다."
    both-run:
      label: "`web`과 `web-node02` 모두 Running입니다."
      feedback: 스케줄러도 스태틱 파드여서 파일이 사라지면 아무도 다시 만들지 않습니다. 그래서 `web`에 노드를 정해 줄 스케줄러가 없습니다.

one-on-each-worker:
  question: 이 에이전트를 두 워커 node01과 node02 모두에서 실행하려 합니다. 어떻게 해야 할까요?
  options:
    control-plane-folder:
      feedback: 컨트롤 플레인의 폴더는 API로 들어가는 통로가 아닙니다. 이 폴더는 그 노드의 kubelet만 읽으며, kubelet은 `Pod`만 받아들입니다.
    each-folder:
      feedback: kubelet은 `Pod` 매니페스트만 받습니다. 데몬셋이면 오류를 로그에 남기고 아무것도 시작하지 않습니다.
    apply:
      feedback: 데몬셋은 API 오브젝트입니다. 컨트롤러가 나중에 합류하는 노드까지 포함해 대상 노드마다 파드를 만듭니다.
