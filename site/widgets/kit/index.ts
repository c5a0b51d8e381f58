// What a widget is built from: see docs/widgets.md.
export { type Translations, translate } from '../../i18n/index.ts';
export { type Command, formatCommand } from '../../worker/command.ts';
export type { Inspection } from '../../worker/inspector.ts';
export type { CommandResult } from '../../worker/programs.ts';
export type { ClusterView, NodeView, PodView } from '../../worker/view.ts';
export { addNode } from './add-node.ts';
export { Chip, LabelChip, TaintChip, type Tone } from './chips.tsx';
export { Button, Group, Segmented, TextField, Toggle, useCommand } from './controls.tsx';
export { Frame } from './Frame.tsx';
export { Icon, type IconName } from './Icon.tsx';
export { NodeCard, type Stage } from './NodeCard.tsx';
export type { Opening } from './opening.ts';
export { Picture } from './Picture.tsx';
export { type Look, PodTile } from './PodTile.tsx';
export { Clock, formatElapsed, Scrubber } from './time.tsx';
export { type LiveCluster, useCluster } from './use-cluster.ts';
export { useFlip } from './use-flip.ts';
