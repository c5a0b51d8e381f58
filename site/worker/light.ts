import type { FileBytes, SessionListener, SessionState } from './session.ts';
import type { ClusterView } from './view.ts';
import { diffView, type ViewPatch } from './view-patch.ts';

/** The page's end of a session. */
export interface PageListener extends SessionListener {
  onPatch(state: Omit<SessionState, 'view'>, patch: ViewPatch): unknown;
  /** The working folder's part of a backup. */
  onFiles(files: FileBytes): void;
}

/** Posts patches in place of views: a large cluster's would hold up the page at each command. */
export function lighten(page: PageListener): SessionListener {
  let posted: ClusterView | undefined;
  return {
    onState({ view, ...state }) {
      const patch = diffView(posted, view);
      posted = view;
      return page.onPatch(state, patch);
    },
    onError: (error) => page.onError(error),
    onAction: (action, amends) => page.onAction?.(action, amends),
  };
}
