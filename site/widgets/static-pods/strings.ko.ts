// follows English 1f79c96e3af7
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '양쪽에서 본 노드 하나',
  node: '노드',
  inFolder: (file) => `폴더에 ${file} 두기`,
  apiServer: 'API 서버',
  scheduler: '스케줄러',
  run: '일반 파드 실행',
  delete: '삭제',
  deletePod: (pod) => `${pod} 삭제`,

  onMachine: (node) => `${node} 내부`,
  inApi: 'kubectl에 보이는 것',
  folder: '매니페스트 폴더',
  noFolder: 'kubelet이 감시하는 폴더가 없습니다.',
  noFiles: '파일이 없습니다.',
  parked: '폴더 밖',
  invalid: '유효한 파드가 아님',
  containers: '실행 중인 컨테이너',
  noContainers: '없습니다.',
  fromFile: '파일에서',
  fromApi: 'API에서',
  pods: 'API에 있는 파드',
  noPods: '이 노드에는 없습니다.',
  mirror: '미러',
  noNode: '노드 없음',
  age: (age) => `경과 ${age}`,
  noAnswer: '응답 없음',
  noAnswerWhy: 'API 서버가 동작하지 않습니다.',

  status: {
    kubeletStopped: (node) =>
      `${node} 노드의 kubelet이 중지되었습니다. 컨테이너는 계속 실행되지만 아무도 폴더를 읽지 않습니다.`,
    disconnected: (node) =>
      `${node} 노드의 네트워크가 끊겼습니다. API에는 보이지 않지만 kubelet은 여전히 폴더의 내용을 반영합니다.`,
    apiOff: (count, node) =>
      `kubectl은 응답을 받지 못하지만 kubelet은 폴더만 있으면 됩니다. ${node} 노드는 파일로 컨테이너 ${count}개를 실행 중입니다.`,
    apiOffEmpty: (node) =>
      `kubectl은 응답을 받지 못하고, ${node} 노드에는 스태틱 파드가 없습니다. 지금 파일로 하나 시작할 수 있을까요?`,
    pending: (pod) => `실행 중인 스케줄러가 없어 ${pod} 파드는 Pending입니다. 스태틱 파드라면 기다리지 않습니다.`,
    schedulerOff: '스케줄러가 실행 중이 아닙니다. 일반 파드와 스태틱 파드를 차례로 실행해 보세요.',
    deleted: (pod) => `${pod} 파드는 API로 만들었으므로 API에서 삭제하면 컨테이너가 멈춥니다.`,
    invalid: (file, error) => `kubelet이 ${file} 파일을 사용할 수 없습니다: ${error}`,
    newMirror: (pod, mirrorAge, containerAge) =>
      `kubelet이 ${mirrorAge} 전에 ${pod} 파드의 미러를 새로 만들었습니다. 컨테이너는 ${containerAge} 동안 끊김 없이 실행 중입니다.`,
    unmirrored: (pod) => `${pod} 파드는 파일로 실행 중이지만 API에는 미러 파드가 없습니다.`,
    none: (node) => `파일이 없으면 스태틱 파드도 없습니다. ${node} 노드는 API에서 받은 파드만 실행합니다.`,
    one: (pod) => `kubelet이 파일로 ${pod} 파드를 실행하고, API에 그 미러를 유지합니다.`,
    many: (count, node) =>
      `${node} 노드의 kubelet이 파일로 파드 ${count}개를 실행하고, API에 각각의 미러를 유지합니다.`,
  },
};
