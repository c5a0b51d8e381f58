import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  title: 'One node, seen from both sides',
  node: 'Node',
  inFolder: (file: string) => `${file} in the folder`,
  apiServer: 'API server',
  scheduler: 'Scheduler',
  run: 'Run an ordinary pod',
  delete: 'Delete',
  deletePod: (pod: string) => `Delete ${pod}`,

  onMachine: (node: string) => `On ${node} itself`,
  inApi: 'What kubectl sees',
  folder: 'Manifest folder',
  noFolder: 'The kubelet watches no folder.',
  noFiles: 'No files.',
  parked: 'Outside the folder',
  invalid: 'Not a valid Pod',
  containers: 'Running containers',
  noContainers: 'None.',
  fromFile: 'from a file',
  fromApi: 'from the API',
  pods: 'Pods in the API',
  noPods: 'None on this node.',
  mirror: 'mirror',
  noNode: 'no node',
  age: (age: string) => `age ${age}`,
  noAnswer: 'No answer',
  noAnswerWhy: 'The API server is not serving.',

  status: {
    kubeletStopped: (node: string) =>
      `The kubelet on ${node} is stopped. Its containers run on, but nothing reads the folder.`,
    disconnected: (node: string) =>
      `${node} is off the network. Its kubelet still follows the folder, unseen by the API.`,
    apiOff: (count: number, node: string) =>
      `kubectl gets no answer, but the kubelet needs only the folder: ${node} runs ${count} ${count === 1 ? 'container' : 'containers'} from files.`,
    apiOffEmpty: (node: string) => `kubectl gets no answer, and ${node} runs no static pod. Can a file start one now?`,
    pending: (pod: string) => `${pod} is Pending, because no scheduler is running. A static pod would not wait.`,
    schedulerOff: 'The scheduler is not running. Try an ordinary pod, then a static one.',
    deleted: (pod: string) => `${pod} came from the API, so deleting it there stops its container.`,
    invalid: (file: string, error: string) => `The kubelet cannot use ${file}: ${error}`,
    newMirror: (pod: string, mirrorAge: string, containerAge: string) =>
      `The kubelet made a new mirror for ${pod}, ${mirrorAge} ago. The container has run for ${containerAge} without a break.`,
    unmirrored: (pod: string) => `${pod} runs from its file, but the API has no mirror pod for it.`,
    none: (node: string) => `No file, no static pod: ${node} runs only what the API gives it.`,
    one: (pod: string) => `The kubelet runs ${pod} from its file, and keeps a mirror of it in the API.`,
    many: (count: number, node: string) =>
      `The kubelet on ${node} runs ${count} pods from files, and keeps a mirror of each in the API.`,
  },
};

export type Words = typeof en;

export const strings = { en, ko, ja };
