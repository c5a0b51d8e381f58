// follows English 0199052d8b5e
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '파드 하나씩 보는 롤아웃',
  pod: '파드 하나 수정',
  template: '디플로이먼트의 템플릿 수정',
  select: 'nodeSelector 추가',
  newImage: '새 이미지',
  missingImage: '없는 이미지',
  undo: '롤백',
  strategy: 'maxSurge / maxUnavailable',
  next: '다음 단계',
  chart: {
    title: '단계별 파드',
    ready: '준비됨',
    unready: '준비 안 됨',
    ceiling: (count) => `파드 최대 ${count}개`,
    floor: (count) => `최소 ${count}개 준비`,
    label: (ready) => `단계별 준비된 파드 수: ${ready.join(', ')}`,
  },
  set: {
    kind: '레플리카셋',
    current: '현재',
    old: '이전',
    anyNode: '아무 노드',
    revision: (revision) => `리비전 ${revision}`,
    ready: (ready, wanted) => `${ready}/${wanted} 준비됨`,
    more: (count) => `외 ${count}개`,
    vacant: '템플릿이 바뀌면 새 레플리카셋이 생깁니다.',
  },
  status: {
    deleted: '디플로이먼트가 삭제되었습니다. 초기화하면 돌아옵니다.',
    refused:
      '거부되었습니다. 파드의 nodeSelector는 spec의 대부분이 그렇듯 바꿀 수 없습니다. 대신 템플릿을 수정해 보세요.',
    steady: (set, count) => `${set} 레플리카셋이 템플릿대로 파드 ${count}개를 유지합니다.`,
    complete: (set, count) =>
      `완료: ${set}에 준비된 파드가 ${count}개 있습니다. 이전 레플리카셋은 되돌릴 수 있도록 빈 채로 남겨 둡니다.`,
    terminating: (set) => `${set}의 파드가 모두 준비되었습니다. 남은 이전 파드는 종료 중입니다.`,
    paused: '디플로이먼트가 일시 중지되어 템플릿을 바꿔도 아직 반영되지 않습니다.',
    waiting: '새 레플리카셋에는 아직 파드가 없습니다.',
    recreating: 'Recreate는 이전 파드를 모두 없앤 뒤에 새 파드를 만듭니다. 지금은 서비스하는 파드가 없습니다.',
    progress: (set, ready, unready) => `${set}에는 준비된 파드가 ${ready}개, 시작 중인 파드가 ${unready}개 있습니다.`,
    limits: (old, ceiling, floor) =>
      `롤아웃이 이전 파드 ${old}개를 남겨 둔 채 기다립니다. 파드는 모두 ${ceiling}개까지 둘 수 있고, ${floor}개는 준비되어 있어야 합니다.`,
    noneOld: (ready) => `이전 파드가 남아 있지 않으므로 서비스하는 파드는 ${ready}개입니다.`,
    blocked: (set, status, ready) =>
      `${set}의 파드가 시작하지 못해(${status}) 롤아웃이 멈췄습니다. 서비스하는 파드는 ${ready}개입니다.`,
    stuck: (ready) =>
      `진행 기한이 지났습니다. 디플로이먼트는 ProgressDeadlineExceeded를 보고할 뿐 아무것도 되돌리지 않습니다. 준비된 파드는 ${ready}개 그대로입니다.`,
  },
};
