import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type SiteStrings, siteStrings } from '../../i18n/index.ts';
import type { Command } from '../../worker/command.ts';
import type { LiveCluster } from './use-cluster.ts';

export interface FrameContext {
  readonly cluster: LiveCluster;
  /** Shows what a control would run, or with no commands stops showing it. */
  preview(commands: readonly Command[]): void;
}

export const Context = createContext<FrameContext | undefined>(undefined);

export function useFrame(): FrameContext {
  const context = useContext(Context);
  if (!context) throw new Error('this control belongs inside a <Frame>');
  return context;
}

/** A picture that is drawn outside a widget takes the page's language. */
export function useWords(): SiteStrings {
  return siteStrings(useContext(Context)?.cluster.lang ?? document.documentElement.lang);
}
