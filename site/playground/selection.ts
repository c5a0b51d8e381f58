/** A pod by its `namespace/name`, or a node by its name. */
export interface Selection {
  readonly kind: 'pod' | 'node';
  readonly key: string;
}

export interface SelectionProps {
  selection?: Selection;
  onSelect(selection: Selection | undefined): void;
}
