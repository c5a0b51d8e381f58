import type { ComponentChildren, JSX } from 'preact';
import { humanDuration } from '#engine/api/duration.ts';
import { compareStrings } from '#engine/api/objects.ts';
import { Button, type ClusterView, Icon, type IconName, type PodView, type Tone } from '../kit/index.ts';
import type { Data, FileView, MachineDetail } from './inspect.ts';
import { isApiServing } from './status.ts';
import type { Words } from './strings.ts';

interface PanelProps {
  machine: MachineDetail;
  view: ClusterView;
  words: Words;
}

const ID_LENGTH = 7;

function Panel(props: { title: string; hint?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="static-panel" aria-label={props.title}>
      <p class="static-heading">
        <b>{props.title}</b> <span title={props.hint}>{props.hint}</span>
      </p>
      {props.children}
    </section>
  );
}

interface TileProps {
  /** Identifies it for animation. `from` is the tile that it flies out of. */
  id: string;
  from?: string;
  icon: IconName;
  tone: Tone;
  name: string;
  isDashed?: boolean;
  facts?: readonly (string | false | undefined)[];
  children?: ComponentChildren;
}

function Tile({ id, from, icon, tone, name, isDashed, facts = [], children }: TileProps): JSX.Element {
  return (
    <li class="static-tile" data-flip={id} data-flip-from={from} data-tone={tone} data-dashed={isDashed || undefined}>
      <Icon name={icon} />
      <span class="static-text">
        <b>{name}</b> <span>{facts.filter(Boolean).join(' · ')}</span>
      </span>
      {children}
    </li>
  );
}

function Tiles({ tiles, empty }: { tiles: JSX.Element[]; empty?: string }): JSX.Element {
  return tiles.length > 0 ? <ul class="static-tiles">{tiles}</ul> : <p class="kit-note">{empty}</p>;
}

export function Folder({ machine, words }: Omit<PanelProps, 'view'>): JSX.Element {
  const tile = ({ path, name }: FileView, tone: Tone, fact?: string): JSX.Element => (
    <Tile key={path} id={path} icon="file" tone={tone} name={name} facts={[fact]} from={otherPlace(name, path)} />
  );
  const otherPlace = (name: string, path: string): string =>
    path === `/tmp/${name}` ? `${machine.folder}/${name}` : `/tmp/${name}`;
  return (
    <Panel title={words.folder} hint={machine.folder}>
      <Tiles
        tiles={machine.manifests.map((file) => (file.error ? tile(file, 'red', words.invalid) : tile(file, 'purple')))}
        empty={machine.folder ? words.noFiles : words.noFolder}
      />
      {machine.parked.length > 0 && (
        <div class="static-parked">
          <p class="kit-caption">{words.parked}</p>
          <Tiles tiles={machine.parked.map((file) => tile(file, 'neutral', file.path.slice(0, -file.name.length)))} />
        </div>
      )}
    </Panel>
  );
}

export function Containers({ machine, view, words }: PanelProps): JSX.Element {
  const tiles = machine.containers
    .toSorted((a, b) => Number(b.isStatic) - Number(a.isStatic) || compareStrings(a.pod, b.pod))
    .map(({ id, name, isStatic, createdAt }) => (
      <Tile
        key={id}
        id={id}
        icon="play"
        tone={isStatic ? 'purple' : 'accent'}
        name={name}
        facts={[isStatic ? words.fromFile : words.fromApi, words.age(humanDuration(view.now - createdAt))]}
      >
        <span class="static-id">{id.slice(0, ID_LENGTH)}</span>
      </Tile>
    ));
  return (
    <Panel title={words.containers} hint="crictl ps">
      <Tiles tiles={tiles} empty={words.noContainers} />
    </Panel>
  );
}

function deletion({ name, namespace }: PodView): string[] {
  return ['kubectl', 'delete', 'pod', name, ...(namespace === 'default' ? [] : ['-n', namespace])];
}

export function ApiPods({ machine, view, words, createdAt }: PanelProps & Pick<Data, 'createdAt'>): JSX.Element {
  const tiles = view.pods
    .filter(({ node }) => !node || node === machine.name)
    .sort(
      (a, b) =>
        Number(b.isMirror) - Number(a.isMirror) || Number(!a.node) - Number(!b.node) || compareStrings(a.key, b.key),
    )
    .map((pod) => (
      <Tile
        key={pod.uid}
        id={pod.uid}
        from={pod.isMirror ? machine.containers.find((container) => container.pod === pod.key)?.id : undefined}
        icon={pod.node ? 'pod' : 'clock'}
        tone={pod.isMirror ? 'purple' : pod.node ? 'accent' : 'amber'}
        name={pod.name}
        isDashed={pod.isMirror}
        facts={[
          pod.isMirror && words.mirror,
          pod.status !== 'Running' && pod.status,
          !pod.node && words.noNode,
          words.age(humanDuration(view.now - (createdAt[pod.uid] ?? view.now))),
        ]}
      >
        <Button label={words.deletePod(pod.name)} command={deletion(pod)} disabled={pod.isTerminating}>
          {words.delete}
        </Button>
      </Tile>
    ));
  return (
    <Panel title={words.pods} hint="kubectl get pods -A">
      {isApiServing(view) ? (
        <Tiles tiles={tiles} empty={words.noPods} />
      ) : (
        <p class="static-off">
          <Icon name="alert" />
          <b>{words.noAnswer}</b> {words.noAnswerWhy}
        </p>
      )}
    </Panel>
  );
}
