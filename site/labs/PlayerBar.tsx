import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { translate } from '../i18n/index.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { Html } from './Html.tsx';
import type { Player } from './player.ts';
import type { Sitting } from './sitting.ts';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang).player;

/** The solution's sentence and its controls, like a video's. */
export function PlayerBar({ sitting, player }: { sitting: Sitting; player: Player }): JSX.Element {
  const { steps } = sitting.spec;
  const { index, isPlaying, isStepDone, hasEnded } = player;
  const bar = useRef<HTMLElement>(null);
  useEffect(() => bar.current?.querySelector<HTMLElement>('[data-variant="primary"]')?.focus(), []);
  return (
    <section class="lab-player" aria-label={words.name} ref={bar}>
      <div class="lab-track">
        {steps.map((_, at) => (
          <button
            key={at}
            type="button"
            aria-label={words.goTo(at + 1)}
            aria-current={at === index ? 'step' : undefined}
            data-done={at < index || (at === index && isStepDone) || undefined}
            onClick={() => player.goTo(at)}
          />
        ))}
      </div>
      <p class="lab-sentence" aria-live="polite">
        <span class="kit-caption">{words.step(index + 1, steps.length)} </span>
        <Html as="span" html={steps[index]?.sentence ?? ''} />
      </p>
      <div class="kit-row">
        <Button
          icon="back"
          label={words.back}
          disabled={index === 0 && !isStepDone}
          onClick={() => player.goTo(index - 1)}
        />
        <Button
          variant="primary"
          icon={isPlaying ? 'pause' : hasEnded ? 'reset' : 'play'}
          label={isPlaying ? words.pause : words.play}
          onClick={() => player.setPlaying(!isPlaying)}
        />
        <Button
          icon="step"
          label={words.forward}
          disabled={hasEnded}
          onClick={() => player.goTo(isStepDone ? index + 1 : index)}
        />
        <Button onClick={() => sitting.takeOver()}>{words.takeOver}</Button>
        <Button variant="quiet" icon="cross" label={words.leave} onClick={() => sitting.leaveSolution()} />
      </div>
    </section>
  );
}
