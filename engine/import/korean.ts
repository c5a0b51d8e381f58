// follows English 0b4032594eb2
import type { DamageKind } from './damage-kinds.ts';
import { DUMP_COMMAND } from './dump.ts';
import type { ImportWords } from './english.ts';

const DAMAGE: Record<DamageKind, string> = {
  pasted: '프롬프트, 코드 펜스, 줄 번호처럼 함께 복사된 내용이 있습니다. kubectl의 출력만 남기세요.',
  colour: '터미널의 색상 코드가 있습니다. 색상을 끄고 파일을 다시 저장하세요.',
  utf16: 'BOM 없는 UTF-16의 0 바이트가 있습니다. 파일을 UTF-8로 저장하세요.',
  indentation: '잘못된 들여쓰기가 있습니다. 탭 대신 공백을 쓰고, 같은 수준의 키는 줄을 맞추세요.',
  space: '전각 공백 같은 특수한 공백이 있습니다. 일반 공백으로 다시 입력하세요.',
  invisible: '보이지 않는 문자가 있습니다. 그 줄을 다시 입력하세요.',
  lookalike: '전각 문자나 둥근 따옴표처럼 모양만 비슷한 문자가 있습니다. ASCII 문자로 다시 입력하세요.',
};

export const korean: ImportWords = {
  problems: {
    empty: () => '오브젝트가 하나도 없습니다.',
    notObjects: () =>
      `kubectl의 YAML이나 JSON이 아닙니다. 표나 describe 출력은 쓸 수 없습니다. 다음 명령을 쓰세요: ${DUMP_COMMAND}`,
    truncated: () => '텍스트의 앞부분이나 뒷부분이 잘렸습니다. 출력을 파일로 저장해서 그 파일을 가져오세요.',
    tooLarge: ({ megabytes }) => `${megabytes} MB 한도를 넘습니다. 종류나 네임스페이스를 줄여 덤프하세요.`,
    tooMany: ({ kind, count, limit }) => `${kind} 오브젝트가 ${count}개인데, 한도는 ${limit}개입니다.`,
    kubectlError: ({ detail }) => `오브젝트는 없고 kubectl의 오류만 있습니다: ${detail}`,
    syntax: ({ line, detail }) =>
      line ? `${line}번째 줄을 읽을 수 없습니다: ${detail}` : `읽을 수 없습니다: ${detail}`,
    damage: ({ line, kind }) => `${line}번째 줄에 ${DAMAGE[kind]}`,
    badObject: ({ object, detail }) => `${object} 오브젝트를 읽을 수 없습니다: ${detail}`,
    incomplete: ({ object, field }) =>
      `${object} 오브젝트에 ${field} 필드가 없습니다. 텍스트가 잘렸거나 수정된 것은 아닌가요?`,
    otherKinds: ({ kinds }) => `가져오기 대상이 아닌 종류만 들어 있습니다: ${kinds.join(', ')}.`,
    manifest: () => '클러스터의 상태가 아니라 적용할 매니페스트입니다.',
    fragment: () => '파드 spec의 일부입니다. 파드 매니페스트 안에 넣어야 적용할 수 있습니다.',
  },
  gaps: {
    heldWorkloads: {
      what: '다음 워크로드는 원하는 파드와 덤프에 있는 파드가 일치하지 않습니다. 파드를 추가하거나 제거하지는 않았습니다.',
      affects:
        '빠진 파드는 자리를 차지하지 않고 드레인에도 나타나지 않습니다. 워크로드나 그 파드 중 하나, 또는 데몬셋의 노드가 바뀌면 워크로드가 원하는 상태를 따라잡습니다.',
    },
    volumes: {
      what: '볼륨과 디바이스 클레임은 시뮬레이션하지 않습니다.',
      affects:
        '이 파드에 적합한 노드는 표시된 것보다 적을 수 있습니다. 예를 들어 디스크가 있는 존의 노드뿐일 수 있습니다.',
    },
    schedulers: {
      what: '다음 스케줄러는 여기서 실행되지 않습니다.',
      affects: '이 스케줄러의 Pending 파드는 진단하지 않으며, 그 파드의 대체 파드는 Pending으로 남습니다.',
    },
    missingOwners: {
      what: '다음 파드의 소유자가 덤프에 없습니다. 파드는 그대로 둡니다.',
      affects:
        '삭제되거나 축출되어도 대체 파드가 생기지 않으며, 소유자를 기준으로 세는 중단 예산이 드레인을 막을 수 있습니다.',
    },
    missingNodes: {
      what: '덤프에 없는 노드에서 실행되는 파드가 있습니다. 파드는 그대로 둡니다.',
      affects: '그 노드는 모든 진단에서 빠지고, 그 노드의 파드는 분배와 어피니티 계산에서 빠집니다.',
    },
    silentNodes: {
      what: '다음 노드는 Ready가 아니며, kubelet을 시작할 때까지 그대로입니다.',
      affects:
        '그 노드에 있는 파드의 카운트다운은 덤프에 기록된 가장 늦은 시각부터 이어집니다. 이 시각은 덤프를 뜬 때보다 몇 분 이를 수 있습니다.',
    },
    pressure: {
      what: '다음 노드는 압박 상태이며, 그 상태가 그대로 유지됩니다.',
      affects: '실제 kubelet은 파드를 축출할 수 있지만, 여기서는 축출하지 않습니다.',
    },
    unready: {
      what: '다음 파드는 Ready가 아니며, 여기서는 컨테이너가 실행되지 않으므로 그대로 남습니다.',
      affects:
        '롤아웃과 중단 예산은 이 파드를 계속 기다립니다. 대체 파드는 Ready가 되지만, 실제로는 다시 실패할 수 있습니다.',
    },
    stuck: {
      what: '다음 파드는 유예 기간이 지나도록 Terminating이며, 그대로 남습니다.',
      affects: '노드의 자리를 계속 차지합니다.',
    },
    jobs: { what: '다음 잡의 파드는 여기서 끝나지 않습니다.', affects: '끝나면 비워질 자리를 계속 차지합니다.' },
    mirrors: {
      what: '스태틱 파드는 파일 없이 유지됩니다. 컨트롤 플레인은 시뮬레이터 자체의 것이 기본 설정으로 실행됩니다.',
      affects: '실제 클러스터의 스케줄러 프로파일, 어드미션 웹훅, 오토스케일러는 어떤 답에도 반영되지 않습니다.',
    },
    inferred: {
      what: '다음 오브젝트는 덤프에 없어, 이를 참조하는 오브젝트에서 추정했습니다.',
      affects:
        '레이블로 네임스페이스를 고르는 규칙, 기본 우선순위 클래스, 런타임 클래스의 배치 규칙은 반영되지 않습니다.',
    },
    unknownPriority: {
      what: '다음 우선순위 클래스는 값을 알려 주는 파드가 없어 0으로 둡니다.',
      affects: '이 클래스의 새 파드는 실제와 다르게 선점하거나 선점될 수 있습니다.',
    },
    version: {
      what: '노드의 쿠버네티스 버전이 시뮬레이션하는 버전과 다릅니다.',
      affects: '스케줄러의 문구가 다를 수 있고, 가끔은 선택도 다를 수 있습니다.',
    },
    unknownFields: {
      what: '다음 필드는 시뮬레이션하는 버전에 없어 버렸습니다.',
      affects: '이 필드가 배치에 주는 영향은 어떤 답에도 반영되지 않습니다.',
    },
    otherKinds: {
      what: '다음 종류의 오브젝트는 가져오지 않았습니다.',
      affects: '파드를 스케일하거나 존에 묶는 등, 이 오브젝트가 파드에 주는 영향은 어떤 답에도 반영되지 않습니다.',
    },
    otherLines: {
      what: '다음 줄은 YAML이나 JSON이 아니어서 건너뛰었습니다.',
      affects: '그중에 kubectl의 오류가 있다면 덤프에 빠진 오브젝트가 있을 수 있습니다.',
    },
  },
  verdicts: {
    same: '실제 클러스터와 같은 이유로 Pending입니다.',
    differs: '여기서도 Pending이지만, 실제 스케줄러의 메시지는 달랐습니다.',
    placeable:
      '시뮬레이터라면 배치했겠지만 실제 클러스터는 배치하지 않았습니다. 변경되거나 교체될 때까지 Pending으로 남습니다.',
    untried: '시도하지 않았습니다. 스케줄링 게이트가 있거나, 지정한 스케줄러가 여기서 실행되지 않습니다.',
  },
  imported: (counts, time) => `가져온 오브젝트: ${counts}. 시계는 ${time}부터 시작합니다.`,
  always:
    '여기서는 컨테이너가 실행되지 않습니다. 새 파드는 곧바로 Ready가 되고, 표시되는 사용량은 실제 사용량이 아닙니다.',
  pendingHeading: 'Pending 파드',
  gapsHeading: '시뮬레이션하지 않는 것',
  recorded: (message) => `실제: ${message}`,
  ours: (message) => `여기: ${message}`,
  pods: (names) => `파드: ${names}`,
  andMore: (names, count) => `${names} 외 ${count}개`,
};
