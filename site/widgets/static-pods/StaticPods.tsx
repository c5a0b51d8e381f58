import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Frame, Icon, type Opening, Segmented, Toggle, translate, useCluster, useFlip } from '../kit/index.ts';
import type { Data, MachineDetail } from './inspect.ts';
import { ApiPods, Containers, Folder } from './panels.tsx';
import { statusOf } from './status.ts';
import { strings } from './strings.ts';

const WORKER = 'node01';
const CONTROL_PLANE = 'controlplane';
const WEB = 'web.yaml';

interface FileToggleProps {
  machine: MachineDetail | undefined;
  file: string;
  onChange?(): void;
  children: string;
}

/** Moves a file into a machine's manifest folder, or out to /tmp. */
function FileToggle({ machine, file, onChange, children }: FileToggleProps): JSX.Element {
  const inside = machine?.manifests.find(({ name }) => name === file);
  const found = inside ?? machine?.parked.find(({ name }) => name === file);
  const move = machine?.folder &&
    found && ['ssh', machine.name, 'mv', found.path, inside ? '/tmp/' : `${machine.folder}/`];
  return (
    <Toggle checked={Boolean(inside)} on={move} off={move} disabled={!move} onChange={onChange}>
      {children}
    </Toggle>
  );
}

export function StaticPods({ opening }: { opening: Opening<Data> }): JSX.Element {
  const cluster = useCluster(opening, { wait: 5 });
  const words = translate(strings, cluster.lang);
  const { view, data } = cluster;
  const [shown, show] = useState(WORKER);
  const ref = useFlip<HTMLDivElement>();
  const machineOf = (node: string): MachineDetail | undefined => data.machines.find(({ name }) => name === node);
  const machine = machineOf(shown) ?? machineOf(WORKER);
  const showWorker = (): void => show(WORKER);
  // The selector brings the pod to the node in the picture, and still leaves the binding to the scheduler.
  const overrides = JSON.stringify({ spec: { nodeSelector: { 'kubernetes.io/hostname': WORKER } } });
  const freeName = ['plain', 'plain2', 'plain3'].find((name) => !view.pods.some((pod) => pod.name === name));

  const controls = (
    <>
      <FileToggle machine={machineOf(WORKER)} file={WEB} onChange={showWorker}>
        {words.inFolder(WEB)}
      </FileToggle>
      <FileToggle machine={machineOf(CONTROL_PLANE)} file="kube-apiserver.yaml">
        {words.apiServer}
      </FileToggle>
      <FileToggle machine={machineOf(CONTROL_PLANE)} file="kube-scheduler.yaml">
        {words.scheduler}
      </FileToggle>
      <Button
        icon="plus"
        command={`kubectl run ${freeName} --image=nginx --overrides=${overrides}`}
        disabled={!freeName}
        onClick={showWorker}
      >
        {words.run}
      </Button>
    </>
  );

  return (
    <Frame
      cluster={cluster}
      title={words.title}
      controls={controls}
      status={machine && statusOf(cluster, machine, words)}
      onReset={showWorker}
    >
      <Segmented
        label={words.node}
        hideLabel
        value={machine?.name}
        options={data.machines.map(({ name }) => ({ value: name, label: name }))}
        onChange={show}
      />
      {machine && (
        <div class="static-sides" ref={ref}>
          <div class="static-side static-machine">
            <p class="static-side-name">
              <Icon name="node" />
              {words.onMachine(machine.name)}
            </p>
            <Folder machine={machine} words={words} />
            <span class="static-arrow">
              <Icon name={machine.isKubeletRunning ? 'arrow' : 'cross'} />
            </span>
            <Containers machine={machine} view={view} words={words} />
          </div>
          <div class="static-side">
            <p class="static-side-name">
              <Icon name="terminal" />
              {words.inApi}
            </p>
            <ApiPods machine={machine} view={view} words={words} createdAt={data.createdAt} />
          </div>
        </div>
      )}
    </Frame>
  );
}
