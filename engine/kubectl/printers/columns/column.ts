import { formatSelector } from '../../../api/selector-syntax.ts';
import type { KubeObject, Labels } from '../../../api/types/index.ts';
import { age } from '../age.ts';

type Cell<T> = (object: T, now: number) => string | number | boolean;

export interface Column<T> {
  readonly header: string;
  readonly cell: Cell<T>;
  /** Shown only by `-o wide`. */
  readonly wide?: boolean;
}

export function column<T>(header: string, cell: Cell<T>): Column<T> {
  return { header, cell };
}

export function wide<T>(header: string, cell: Cell<T>): Column<T> {
  return { header, cell, wide: true };
}

export const NONE = '<none>';
export const NAME = column<KubeObject>('NAME', ({ metadata }) => metadata.name);
export const AGE = column<KubeObject>('AGE', ({ metadata }, now) => age(metadata.creationTimestamp, now));

export function formatLabels(labels: Labels | undefined): string {
  return formatSelector({ matchLabels: labels }) || NONE;
}
