import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { useContext, useId } from 'preact/hooks';
import type { Command } from '../../worker/command.ts';
import { Context } from './context.ts';
import { Icon, type IconName } from './Icon.tsx';

/** What a control does: run a command or several, call back, or both. */
interface Behaviour {
  command?: Command;
  commands?: readonly Command[];
  onClick?(): void;
  disabled?: boolean;
}

/** Always the same list, so that hiding what is already hidden draws nothing. */
const NONE: readonly Command[] = [];

type Handlers = ButtonHTMLAttributes<HTMLButtonElement>;

/** The attributes that make any `<button>` show its command on hover and focus, and run it on a click. */
export function useCommand({ command, commands = command ? [command] : [], onClick, disabled }: Behaviour): Handlers {
  const frame = useContext(Context);
  if (!frame && commands.length > 0) throw new Error('a control with a command belongs inside a <Frame>');
  const show = (): void => frame?.preview(disabled || commands.length === 0 ? NONE : commands);
  const hide = (): void => frame?.preview(NONE);
  return {
    type: 'button',
    // Unlike `disabled`, this keeps the focus on a button that has just disabled itself.
    'aria-disabled': disabled || undefined,
    onPointerEnter: show,
    onPointerLeave: hide,
    onFocus: show,
    onBlur: hide,
    onClick: () => {
      if (disabled) return;
      if (commands.length > 0) frame?.cluster.run(...commands).then(hide);
      onClick?.();
    },
  };
}

interface ButtonProps extends Behaviour {
  icon?: IconName;
  variant?: 'primary' | 'quiet';
  /** The accessible name, where the text is missing or not enough. */
  label?: string;
  children?: ComponentChildren;
}

export function Button({ icon, variant, label, children, ...behaviour }: ButtonProps): JSX.Element {
  return (
    <button class="kit-button" data-variant={variant} aria-label={label} title={label} {...useCommand(behaviour)}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

interface ToggleProps {
  /** Read this from the cluster, so that undo and the terminal move the switch too. */
  checked: boolean;
  /** The commands that switch it on and off. */
  on?: Command;
  off?: Command;
  onChange?(checked: boolean): void;
  disabled?: boolean;
  label?: string;
  children: ComponentChildren;
}

export function Toggle({ checked, on, off, onChange, disabled, label, children }: ToggleProps): JSX.Element {
  const handlers = useCommand({ command: checked ? off : on, onClick: () => onChange?.(!checked), disabled });
  return (
    <button class="kit-button kit-toggle" role="switch" aria-checked={checked} aria-label={label} {...handlers}>
      <span class="kit-switch" />
      <span>{children}</span>
    </button>
  );
}

export interface Option<T> extends Omit<Behaviour, 'onClick'> {
  value: T;
  label: ComponentChildren;
}

function Segment({ isChosen, label, ...behaviour }: Behaviour & { isChosen: boolean; label: ComponentChildren }) {
  return (
    <button aria-pressed={isChosen} {...useCommand(isChosen ? {} : behaviour)}>
      {label}
    </button>
  );
}

interface SegmentedProps<T> {
  label: string;
  hideLabel?: boolean;
  value: T | undefined;
  options: readonly Option<T>[];
  onChange?(value: T): void;
}

/** One choice among a few. */
export function Segmented<T>({ label, hideLabel, value, options, onChange }: SegmentedProps<T>): JSX.Element {
  return (
    <Group label={label} hideLabel={hideLabel}>
      <div class="kit-segmented">
        {options.map(({ value: own, ...option }) => (
          <Segment key={own} {...option} isChosen={own === value} onClick={() => onChange?.(own)} />
        ))}
      </div>
    </Group>
  );
}

/** Controls that belong together, under a caption. */
export function Group(props: { label: string; hideLabel?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="kit-group">
      <legend class={props.hideLabel ? 'sr-only' : 'kit-caption'}>{props.label}</legend>
      <div class="kit-row">{props.children}</div>
    </fieldset>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onInput(value: string): void;
  placeholder?: string;
  invalid?: boolean;
}

export function TextField({ label, value, onInput, placeholder, invalid }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="kit-field">
      <label class="kit-caption" for={id}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        value={value}
        placeholder={placeholder}
        aria-invalid={invalid}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}
