import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

const en = {
  title: 'Playground',
  back: 'Course',
  tabs: { name: 'Show', side: 'Tools', bench: 'Cluster' },
  loading: 'Loading…',
  notLoaded: 'This did not load. Check your connection, and reload the page.',
  dismiss: 'Dismiss',
  states: { starting: 'Setting up…', untouched: 'Saves as you go', saved: 'Saved', unsaved: 'Not saved' },
  notices: {
    unsaved: 'This playground does not fit in the browser’s storage, so it is not saved. It works until you leave it.',
    notRestored: 'This playground could not be set up in full. Anything that was saved is left as it is.',
    restarted: 'The simulator had to be stopped, so it has done your earlier commands again.',
  },
  sections: {
    presets: 'Start from a preset',
    workload: 'Add or change a workload',
    nodes: 'Add nodes or a zone',
    editor: 'Write YAML',
    whatIf: 'What if',
    import: 'Import',
    share: 'Share',
    export: 'Export',
    saved: 'Your playgrounds',
  },
  origins: {
    small: 'Small cluster',
    zones: 'Three zones',
    pending: 'Stuck pods',
    large: '1,000 nodes',
    blank: 'Clean slate',
    link: 'From a link',
    import: 'Imported cluster',
  },
  presets: {
    small: 'Two workers and a Deployment.',
    zones: 'A spread web tier, and a database with a disruption budget.',
    pending: 'Three pods are Pending, each for its own reason.',
    large: 'Four zones and 5,000 pods. It takes a few seconds to build.',
    blank: 'Two workers, and nothing on them.',
  },
  saved: {
    none: 'Each playground that you change is saved here, in this browser.',
    detail: (date: string, steps: number) => `${date}, ${count(steps, 'step')}`,
    remove: (name: string, date: string) => `Remove ${name}, ${date}`,
    confirm: (name: string, date: string) => `Remove “${name}” of ${date}? This cannot be undone.`,
  },
  form: {
    name: 'Name',
    replicas: 'Replicas',
    cpuRequest: 'CPU request',
    memoryRequest: 'Memory request',
    placement: 'Placement',
    placements: { anywhere: 'Anywhere', zones: 'Across zones', apart: 'One to a node' },
    applyDeployment: 'Apply Deployment',
    count: 'How many',
    zone: 'Zone',
    cpus: 'CPUs',
    memory: 'Memory',
    addNodes: 'Add nodes',
  },
  editor: { name: 'Manifest', apply: 'Apply', delete: 'Delete', hint: 'Ctrl-Enter applies it.' },
  time: {
    name: 'Timeline',
    skip: '+1 min',
    inThePast: 'You are in the past. Any command replaces what came later, and undo brings that back.',
  },
  overview: {
    search: 'Search pods and nodes',
    searchHint: 'Search: web, app=db, ns:default, status:pending',
    size: (nodes: number, pods: number) => `${count(nodes, 'node')}, ${count(pods, 'pod')}`,
    view: 'View',
    views: { cards: 'Cards', overview: 'Map' },
    pending: (pods: number) =>
      pods > 0 ? `${count(pods, 'pod')} waiting for a node` : 'No pod is waiting for a node.',
    found: (pods: number, nodes: number) => `Found ${count(pods, 'pod')} and ${count(nodes, 'node')}`,
    more: (rest: number) => `${rest.toLocaleString('en')} more`,
    map: 'Nodes',
    zone: (zone: string) => (zone ? `Zone ${zone}` : 'No zone'),
    nodes: (nodes: number) => count(nodes, 'node'),
    cell: (name: string, percent: number, notes: string[]) => `${name}: ${percent}% requested, ${notes.join(', ')}`,
    legend: {
      load: 'CPU or memory requested',
      down: 'down',
      cordoned: 'cordoned',
      troubled: 'a pod not ready, or low memory',
    },
  },
  details: {
    name: 'Selection',
    pod: 'Pod',
    node: 'Node',
    close: 'Close the selection',
    gone: 'It does not exist at this moment.',
    status: (pod: string, status: string) => `${pod} is ${status}. The explanation follows.`,
    notExplained: (reason: string) => `There is no explanation (${reason}).`,
    explaining: 'Working out why…',
    scale: (owner: string) => `Replicas of ${owner}`,
    scaleIt: 'Scale',
  },
  node: {
    change: 'Change or break',
    changeNamed: (node: string) => `Change or break ${node}`,
    network: 'Network',
    kubelet: 'Kubelet',
    move: 'Move to zone',
    describe: 'Describe',
    drain: 'Drain',
    delete: 'Delete',
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
