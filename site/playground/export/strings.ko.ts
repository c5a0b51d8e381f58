// follows English 56be81d9a32c
import type { Words } from './strings.ts';

const SHOWN = 6;
const some = (names: readonly string[]): string =>
  names.length > SHOWN ? `${names.slice(0, SHOWN).join(', ')} 외 ${names.length - SHOWN}개` : names.join(', ');

export const ko: Words = {
  intro: '내 컴퓨터의 kind, Docker, kubectl로 이 클러스터를 실제 쿠버네티스에서 재현합니다.',
  create: '현재 상태로 클러스터 내보내기',
  download: (file) => `${file} 다운로드`,
  steps: '두 파일을 한 폴더에 저장하고, 그 폴더에서 다음을 실행하세요',
  caution: '실제 컨테이너가 실행됩니다. 다른 사람에게 받은 클러스터라면 매니페스트부터 읽어 보세요.',
  differs: '달라지는 점',
  always: [
    '노드 크기. kind 노드는 저마다 컴퓨터의 CPU와 메모리 전체를 보고하고 확장 리소스는 보고하지 않습니다. 그래서 여기서는 들어가지 않는 파드가 거기서는 들어갈 수 있습니다.',
    '배치. 컨트롤러는 파드를 새로 만들므로, 그 파드는 현재의 테인트와 cordon이 적용된 상태에서 다시 스케줄링됩니다. 소유자가 없는 파드는 지금 있는 노드에 고정됩니다.',
    '변경한 스케줄러 설정처럼 노드에 있는 파일은 복사되지 않습니다.',
  ],
  names: (names) =>
    `노드 이름. kind가 이름을 직접 정하며, 매니페스트는 그 이름을 씁니다: ${some(names.map(([ours, theirs]) => `${ours} → ${theirs}`))}.`,
  manyNodes: (count) => `노드 ${count}개가 각각 컨테이너로 실행되므로, 컴퓨터가 감당하지 못할 수 있습니다.`,
  gaps: {
    downNodes: (names) => `다음 노드는 직접 중지하기 전까지 Ready입니다: ${some(names)}.`,
    staticPods: (names) => `다음 스태틱 파드는 제외됩니다: ${some(names)}.`,
    schedulers: (names) => `다음 스케줄러를 실행하지 않으면 파드가 Pending으로 남습니다: ${some(names)}.`,
    systemObjects: (names) => `다음은 시스템 네임스페이스에 있어 제외됩니다: ${some(names)}.`,
    dependents: (names) => `다음에 필요한 시크릿, 컨피그맵 또는 볼륨 클레임은 직접 추가해야 합니다: ${some(names)}.`,
  },
};
