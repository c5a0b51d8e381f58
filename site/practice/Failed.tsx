import type { ComponentChildren, JSX } from 'preact';
import { parseDrillId } from '#engine/drills/id.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { words } from './words.ts';

interface FailedProps {
  message: string;
  /** The ids of the drills that were needed. Trying again cannot help if one is from another generator. */
  drills: readonly string[];
  onRetry(): void;
  children?: ComponentChildren;
}

export function Failed({ message, drills, onRetry, children }: FailedProps): JSX.Element {
  const isOutdated = drills.some((id) => !parseDrillId(id));
  return (
    <>
      <p class="practice-error" role="alert">
        {message} {isOutdated && words.exam.outdated}
      </p>
      <div class="kit-row">
        {!isOutdated && <Button onClick={onRetry}>{words.exam.retry}</Button>}
        {children}
      </div>
    </>
  );
}
