# follows English d801c87a9eb1
move-a-static-pod:
  title: 스태틱 파드 옮기기
  task: |
    `node01`에서 실행 중인 스태틱 파드 `web`을 `node02`에서 실행해야 합니다. 스케줄러는 옮겨 주지 않으니 파일을 옮기세요.

    1. `node01`에서 `/var/lib/kubelet/config.yaml`의 `staticPodPath`를 읽고, 그 폴더에서 `web`을 정의한 파일을 찾으세요.
    2. 같은 방법으로 `node02`의 매니페스트 폴더를 찾으세요. 같은 경로라고 가정하지 마세요.
    3. 파일을 그리로 복사하세요. `scp`로 이 머신에 가져온 뒤 `node02`로 보냅니다. `web-node02`가 나타날 때까지 기다리세요.
    4. `node01`의 파드를 완전히 멈추세요. 원한다면 `kubectl delete`부터 해 봐도 좋습니다.

    두 kubelet과 스태틱 파드 `cache`는 계속 실행되게 두세요.
  checks:
    started: "`node02`의 kubelet이 `nginx` 이미지의 `web`을 스태틱 파드로 실행합니다"
    stopped: "`web-node01`이 사라졌고, kubelet이 재시작해도 돌아오지 않습니다"
    the-rest: "`cache-node02`가 여전히 실행 중이고 `node01`은 `Ready`입니다"
  hints:
    - 워커마다 `ssh NODE grep staticPodPath /var/lib/kubelet/config.yaml`을 실행하세요.
    - "파일 이름은 파드 이름과 다를 수 있습니다. `ssh node01 grep -r name: /etc/kubernetes/manifests`는 내용으로 검색합니다."
    - "`scp node01:/etc/kubernetes/manifests/site.yaml .` 명령과 `scp site.yaml node02:/srv/pods/` 명령을 실행하세요. 그런 다음 `node01`의 폴더에서 파일을 빼세요. 이름을 `.bak`으로 바꾸는 것으로는 부족합니다."
  steps:
    look: 소유자가 Node이므로 미러 파드입니다. 실체는 `node01`의 파일입니다.
    find-the-file: 폴더는 kubelet 설정에 적혀 있습니다. `web`의 파일 이름은 `site.yaml`입니다.
    find-the-folder: "`node02`는 다른 폴더를 감시합니다. 그 노드에서는 흔히 쓰는 폴더에 파일을 둬도 소용없습니다."
    copy: 파일을 복사합니다. kubelet이 파드를 시작하고 자기 노드의 이름을 붙입니다.
    delete-the-mirror: 이전 파드를 삭제하면 미러만 없어지고, kubelet이 새로 만듭니다.
    remove: 파일을 없애면 파드가 완전히 사라집니다.
  done: 스태틱 파드는 파일이 있는 곳에서 실행됩니다. kubelet마다 어느 폴더를 감시하는지 확인하세요.

the-edit-that-did-nothing:
  title: 아무 효과가 없던 수정
  task: |
    **티켓: `edge`가 아직 이전 이미지로 실행됩니다.** 동료가 이 스태틱 파드를 `nginx:1.27`로 올리려고 `node01`의 `/etc/kubernetes/manifests/edge.yaml`을 수정했는데 여전히 `nginx:1.26`이 실행됩니다.

    `edge-node01`이 `nginx:1.27`로 실행되게 하세요. 무엇이 실행될지는 그 파일만으로 정해져야 합니다. 다음에 그 파일을 수정하면 반영되어야 하고, 파일을 없애면 파드가 멈춰야 합니다.
  checks:
    upgraded: 스태틱 파드 `edge-node01`이 `nginx:1.27`을 실행합니다
    next-edit: 다음에 `edge.yaml`을 수정하면 반영됩니다
    only-file: "`edge.yaml`을 없애면 파드가 멈춥니다"
  hints:
    - kubectl에는 미러만 보입니다. `node01`의 매니페스트 폴더를 나열해 보세요. kubelet은 그중 어떤 파일을 읽을까요?
    - 문제는 두 가지입니다. 파드가 사라지면 이벤트에는 이유가 없지만 노드의 `journalctl -u kubelet`에는 있습니다.
    - "`edge.yaml.bak`을 폴더 밖으로 옮기세요. 그리고 `edge.yaml`에서 수정된 줄을 자세히 보세요. 필드 이름은 대소문자를 구분합니다."
  steps:
    look: 이전 이미지를 쓰는 미러 파드입니다. kubectl로 바꿔도 컨테이너에는 영향이 없습니다.
    folder: 동료가 폴더 안에 백업을 두었습니다. kubelet은 이 백업도 매니페스트로 읽으며, 이전 이미지가 실행되는 것은 그 때문입니다.
    backup: 백업을 밖으로 옮깁니다. 이제 파드가 아예 없으니 `edge.yaml`에도 문제가 있습니다.
    log: 무슨 문제인지 이벤트에는 없고 kubelet의 로그에 있습니다. 파일에 `Image`라고 적혀 있어 `image`를 찾지 못합니다.
    fix: 필드 이름을 고칩니다. 재시작하지 않아도 kubelet이 알아서 감지합니다.
    confirm: 파드가 새 이미지로 돌아왔습니다.
  done: 백업이 실수를 가리고 있었습니다. 백업은 폴더 밖에 두고, 스태틱 파드가 보이지 않으면 kubelet의 로그를 읽으세요.
