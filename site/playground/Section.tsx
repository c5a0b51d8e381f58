import type { ComponentChildren, ComponentType, JSX, TargetedEvent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from './words.ts';

/** A folding part of the side panel. Its content is first drawn when it is unfolded, and then keeps its state. */
export function Section(props: { title: string; isOpen?: boolean; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(props.isOpen ?? false);
  const [wasOpen, setWasOpen] = useState(isOpen);
  const onToggle = ({ currentTarget: { open } }: TargetedEvent<HTMLDetailsElement>): void => {
    setOpen(open);
    if (open) setWasOpen(true);
  };
  return (
    <details class="playground-section" open={isOpen} onToggle={onToggle}>
      <summary>
        <h3>{props.title}</h3>
      </summary>
      <div>{wasOpen && props.children}</div>
    </details>
  );
}

export function Lazy<P extends object>({ load, props }: { load(): Promise<ComponentType<P>>; props: P }): JSX.Element {
  const [loaded, setLoaded] = useState<{ Component?: ComponentType<P> }>();
  useEffect(() => {
    load().then(
      (Component) => setLoaded({ Component }),
      () => setLoaded({}),
    );
  }, [load]);
  if (loaded?.Component) return <loaded.Component {...props} />;
  return (
    <p role="status" class={loaded ? 'kit-error' : 'kit-note'}>
      {loaded ? words.notLoaded : words.loading}
    </p>
  );
}
