import type { ComponentChildren, JSX } from 'preact';
import { Segmented } from '../widgets/kit/controls.tsx';
import styles from './workspace.css?inline';

/** Which half a narrow window shows. */
export type Front = 'side' | 'bench';

interface WorkspaceProps {
  title: string;
  /** Beside the title. */
  tools: ComponentChildren;
  side: ComponentChildren;
  /** The bench. */
  children: ComponentChildren;
  tabs: Readonly<Record<Front | 'name', string>>;
  front: Front;
  onFront(front: Front): void;
}

/** A whole window: a side panel, and a bench beside it. */
export function Workspace({ title, tools, side, children, tabs, front, onFront }: WorkspaceProps): JSX.Element {
  const options = (['side', 'bench'] as const).map((value) => ({ value, label: tabs[value] }));
  return (
    <div class="workspace" role="dialog" aria-label={title} data-front={front}>
      <style>{styles}</style>
      <header>
        <h2 tabIndex={-1}>{title}</h2>
        <div class="workspace-tabs">
          <Segmented label={tabs.name} hideLabel value={front} options={options} onChange={onFront} />
        </div>
        {tools}
      </header>
      <div class="workspace-side">{side}</div>
      <div class="workspace-bench">{children}</div>
    </div>
  );
}
