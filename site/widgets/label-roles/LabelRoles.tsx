import type { ComponentChildren, JSX } from 'preact';
import type { Labels } from '#engine/api/types/index.ts';
import { Button, Frame, Icon, type Opening, Picture, Toggle, translate, useCluster } from '../kit/index.ts';
import type { Roles, Selection } from './inspect.ts';
import { strings } from './strings.ts';

const POD = 'web';
const NODE = 'node02';
/** Longer than the scheduler's longest backoff, so that a Pending pod has had its next try. */
const WAIT = 12;

interface RoleProps {
  name: string;
  owner: string;
  path: readonly [string, string];
  pairs: Labels | undefined;
  children: ComponentChildren;
}

/** One field as YAML. A pair's colour follows its key, to tie it to the same key elsewhere. */
function Role({ name, owner, path: [parent, field], pairs = {}, children }: RoleProps): JSX.Element {
  const entries = Object.entries(pairs);
  return (
    <section class="kit-panel role" aria-label={name}>
      <p class="role-name">
        <b>{name}</b> <span class="kit-caption">{owner}</span>
      </p>
      <pre>
        {`${parent}:\n  ${field}:${entries.length === 0 ? ' {}' : ''}`}
        {entries.map(([key, value]) => (
          <span key={key}>
            {'\n    '}
            <mark data-tone={key === 'disk' ? 'purple' : 'blue'}>{`${key}: ${value}`}</mark>
          </span>
        ))}
      </pre>
      {children}
    </section>
  );
}

export function LabelRoles({ opening }: { opening: Opening<Roles> }): JSX.Element {
  const cluster = useCluster(opening, { wait: WAIT });
  const words = translate(strings, cluster.lang);
  const { view, data } = cluster;
  const pod = view.pods.find(({ key }) => key === `default/${POD}`);
  const node = view.nodes.find(({ name }) => name === NODE);
  const hasDrifted = pod?.node !== undefined && data.nodeSelector?.matches.includes(pod.node) === false;

  function placement(): string {
    if (!pod) return words.gone;
    if (pod.node) return hasDrifted ? words.stays(pod.node) : words.placed(pod.node);
    if (data.nodeSelector?.matches.length !== 0) return words.pending;
    return pod.labels.disk === 'ssd' ? words.wrongObject : words.noNode;
  }
  const isDropped = pod && data.selector?.matches.includes(POD) === false;

  const toggle = (kind: 'pod' | 'node', name: string, labels: Labels | undefined, key: string, value: string) => (
    <Toggle
      checked={labels?.[key] === value}
      disabled={!labels}
      on={`kubectl label ${kind} ${name} ${key}=${value} --overwrite`}
      off={`kubectl label ${kind} ${name} ${key}-`}
    >
      {words.label(kind === 'pod' ? words.thePod : name, `${key}=${value}`)}
    </Toggle>
  );
  const outcome = ({ matches }: Selection): JSX.Element => (
    <p class="role-outcome" data-tone={matches.length > 0 ? 'green' : 'red'}>
      <Icon name={matches.length > 0 ? 'check' : 'cross'} /> {words.picks(matches)}
    </p>
  );

  const controls = (
    <>
      {toggle('pod', POD, pod?.labels, 'disk', 'ssd')}
      {toggle('node', NODE, node?.labels, 'disk', 'ssd')}
      {toggle('pod', POD, pod?.labels, 'app', 'web')}
      <Button
        icon="plus"
        commands={[`kubectl delete pod ${POD} --ignore-not-found`, 'kubectl apply -f manifests/web.yaml']}
      >
        {words.recreate}
      </Button>
    </>
  );

  return (
    <Frame
      cluster={cluster}
      title={words.title}
      controls={controls}
      status={isDropped ? `${placement()} ${words.dropped}` : placement()}
    >
      <div class="roles">
        <Role {...words.roles.label} path={['metadata', 'labels']} pairs={pod?.labels}>
          <p>{words.roles.label.does}</p>
          <p class="role-outcome" data-tone="neutral">
            <Icon name="tag" /> {words.passive}
          </p>
        </Role>
        <Role {...words.roles.selector} path={['spec', 'selector']} pairs={data.selector?.pairs}>
          <p>{words.roles.selector.does}</p>
          {data.selector ? outcome(data.selector) : <p class="kit-note">{words.unset}</p>}
        </Role>
        <Role {...words.roles.nodeSelector} path={['spec', 'nodeSelector']} pairs={data.nodeSelector?.pairs}>
          <p>{words.roles.nodeSelector.does}</p>
          {data.nodeSelector ? outcome(data.nodeSelector) : <p class="kit-note">{words.unset}</p>}
        </Role>
      </div>
      <Picture
        view={view}
        explain={hasDrifted ? undefined : POD}
        podLook={() => ({ tone: 'blue' })}
        nodeLook={({ name }) => (data.nodeSelector?.matches.includes(name) ? { tone: 'purple' } : undefined)}
      />
    </Frame>
  );
}
