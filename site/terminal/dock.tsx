import { type JSX, render } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { siteStrings, translate } from '../i18n/index.ts';
import { StoreError } from '../recovery/StoreError.tsx';
import { Context } from '../widgets/kit/context.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { Picture } from '../widgets/kit/Picture.tsx';
import { actionsOf, useStore } from '../widgets/kit/use-cluster.ts';
import type { SessionStore } from '../worker/store.ts';
import { Console } from './console.ts';
import { strings } from './console-strings.ts';
import dockStyles from './dock.css?inline';
import { dropTarget } from './files.tsx';
import type { TerminalRequest } from './open.ts';
import { TerminalFooter, TerminalScreen, TerminalTools } from './parts.tsx';

const { lang } = document.documentElement;
const words = translate(strings, lang);
const consoles = new Map<SessionStore, Console>();
const root = document.body.appendChild(document.createElement('div'));

const HINT_ID = 'dock-leave-hint';

/** In percent of the window's height. */
const HEIGHT = { min: 20, initial: matchMedia('(pointer: coarse)').matches ? 55 : 42, max: 90, step: 5 };

/** Not one custom property on the page's root, since changing that restyles every element. */
function makeRoom(height: string): void {
  root.style.setProperty('--dock-height', height);
  document.body.style.paddingBottom = height;
  document.documentElement.style.scrollPaddingBottom = height;
}

function Resizer(): JSX.Element {
  const [height, setHeight] = useState(HEIGHT.initial);
  const resize = (to: number): void => setHeight(Math.round(Math.max(HEIGHT.min, Math.min(to, HEIGHT.max))));
  useLayoutEffect(() => {
    makeRoom(`${height}dvh`);
    return () => makeRoom('');
  }, [height]);
  return (
    <hr
      class="dock-resizer"
      tabIndex={0}
      aria-label={words.resize}
      aria-valuenow={height}
      aria-valuemin={HEIGHT.min}
      aria-valuemax={HEIGHT.max}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) resize(100 - (100 * event.clientY) / innerHeight);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
        event.preventDefault();
        resize(height + (event.key === 'ArrowUp' ? HEIGHT.step : -HEIGHT.step));
      }}
    />
  );
}

interface DockProps {
  store: SessionStore;
  screen: Console;
  request: TerminalRequest;
  onClose(): void;
}

function Dock({ store, screen, request, onClose }: DockProps): JSX.Element {
  useStore(store);
  const actions = useMemo(() => actionsOf(store), [store]);
  const [isPictureInFront, showPicture] = useState(false);
  useLayoutEffect(() => {
    showPicture(false);
    screen.focus();
    // Time passes at a prompt, as on a real cluster, but not during an example, whose output the page has printed.
    let isCurrent = true;
    actions.setSpeed(0);
    screen.play(request.replay, request.run).then(() => {
      if (isCurrent) actions.setSpeed(1);
    });
    return () => {
      isCurrent = false;
    };
  }, [screen, request, actions]);
  useEffect(
    () => () => {
      screen.interrupt();
      actions.setSpeed(0);
    },
    [screen, actions],
  );

  const cluster = store.state && { ...store.state, ...actions, lang, store };
  return (
    <section
      class="dock"
      aria-label={words.name}
      data-front={isPictureInFront ? 'picture' : 'screen'}
      {...dropTarget(screen)}
    >
      <style>{dockStyles}</style>
      <Resizer />
      <Context.Provider value={cluster && { cluster, preview: () => {} }}>
        <header>
          <p class="kit-title">{request.title}</p>
          <p class="dock-hint" id={HINT_ID}>
            {words.leave}
          </p>
          <div class="kit-tools">
            <TerminalTools screen={screen} />
            <Button variant="quiet" icon="reset" label={siteStrings(lang).frame.reset} onClick={actions.reset} />
            {request.picture && (
              <span class="dock-flip">
                <Button
                  variant="quiet"
                  icon={isPictureInFront ? 'terminal' : 'node'}
                  label={isPictureInFront ? words.name : words.picture}
                  onClick={() => showPicture(!isPictureInFront)}
                />
              </span>
            )}
            <Button variant="quiet" icon="cross" label={words.close} onClick={onClose} />
          </div>
        </header>
        <StoreError store={store} />
        <div class="dock-body">
          <TerminalScreen screen={screen} hintId={HINT_ID} />
          {request.picture && <div class="dock-picture">{cluster && <Picture view={cluster.view} tray="auto" />}</div>}
        </div>
        <TerminalFooter screen={screen} />
      </Context.Provider>
    </section>
  );
}

export function showDock(store: SessionStore, request: TerminalRequest): void {
  const screen = consoles.get(store) ?? new Console(store, words);
  consoles.set(store, screen);
  const opener = document.activeElement;
  const close = (): void => {
    render(null, root);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
  render(<Dock store={store} screen={screen} request={request} onClose={close} />, root);
}
