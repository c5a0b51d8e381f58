import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { useFrame } from '../widgets/kit/context.ts';
import { Segmented } from '../widgets/kit/controls.tsx';
import type { Command } from '../worker/command.ts';
import { addNodes, apply, deploymentManifest, PLACEMENTS, type Workload } from './commands.ts';
import { words } from './words.ts';

/** More at once would flood the terminal. */
const MAX_NEW_NODES = 50;

export function Field({ label, ...input }: { label: string } & JSX.IntrinsicElements['input']): JSX.Element {
  return (
    <label class="kit-field">
      <span class="kit-caption">{label}</span>
      <input autocomplete="off" autocapitalize="off" spellcheck={false} {...input} />
    </label>
  );
}

interface FormProps {
  submit: string;
  /** Is given the text of each field, by its name. */
  command(field: (name: string) => string): Command;
  children: ComponentChildren;
}

/** A few fields, and a button that types their command into the terminal. */
export function Form({ submit, command, children }: FormProps): JSX.Element {
  const { cluster } = useFrame();
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    cluster.run(command((name) => String(fields.get(name)).trim()));
  };
  return (
    <form class="playground-form" onSubmit={onSubmit}>
      {children}
      <button type="submit" class="kit-button">
        {submit}
      </button>
    </form>
  );
}

export function WorkloadForm(): JSX.Element {
  const [placement, place] = useState<Workload['placement']>('anywhere');
  const command: FormProps['command'] = (field) => {
    const [name, cpu, memory] = [field('name'), field('cpu'), field('memory')];
    return apply(deploymentManifest({ name, replicas: Number(field('replicas')), cpu, memory, placement }));
  };
  const options = PLACEMENTS.map((value) => ({ value, label: words.form.placements[value] }));
  return (
    <Form submit={words.form.applyDeployment} command={command}>
      <Field label={words.form.name} name="name" defaultValue="api" required />
      <Field label={words.form.replicas} name="replicas" defaultValue="3" type="number" min={0} required />
      <Field label={words.form.cpuRequest} name="cpu" defaultValue="500m" />
      <Field label={words.form.memoryRequest} name="memory" defaultValue="512Mi" />
      <Segmented label={words.form.placement} value={placement} options={options} onChange={place} />
    </Form>
  );
}

export function NodeForm(): JSX.Element {
  const { nodes } = useFrame().cluster.view;
  const command: FormProps['command'] = (field) => {
    const shape = { zone: field('zone'), cpu: field('cpu'), memory: field('memory') };
    return addNodes(
      nodes.map(({ name }) => name),
      Number(field('count')),
      shape,
    );
  };
  return (
    <Form submit={words.form.addNodes} command={command}>
      <Field
        label={words.form.count}
        name="count"
        defaultValue="1"
        type="number"
        min={1}
        max={MAX_NEW_NODES}
        required
      />
      <Field label={words.form.zone} name="zone" defaultValue="c" />
      <Field label={words.form.cpus} name="cpu" defaultValue="4" required />
      <Field label={words.form.memory} name="memory" defaultValue="8Gi" required />
    </Form>
  );
}
