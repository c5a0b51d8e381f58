import { savedName, WORKER_FILE } from './saved.ts';

type State = 'unsaved' | 'saving' | 'saved' | 'failed' | 'unsupported';

const scope = new URL(import.meta.env.BASE_URL, location.href).href;
const name = savedName(scope);

async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(scope);
  // It may be that of another fork, further up the path.
  return found?.scope === scope ? found : undefined;
}

async function currentState(onChange: () => void): Promise<State> {
  const { active, waiting, installing } = (await registration()) ?? {};
  const worker = active ?? waiting ?? installing;
  if (worker) worker.onstatechange = onChange;
  if (worker && worker.state !== 'redundant') return worker.state === 'activated' ? 'saved' : 'saving';
  return (await caches.has(name)) ? 'failed' : 'unsaved';
}

/** Saves and removes the offline copy. Until its button is pressed, it registers and downloads nothing. */
class OfflineCopy extends HTMLElement {
  connectedCallback(): void {
    const progress = this.querySelector('progress') as HTMLProgressElement;
    new BroadcastChannel(name).onmessage = ({ data }: MessageEvent<number>) => {
      progress.value = data;
    };
    this.querySelector('[data-save]')?.addEventListener('click', () => {
      progress.value = 0;
      this.#show('saving');
      navigator.serviceWorker.register(scope + WORKER_FILE).then(this.#refresh, () => this.#show('failed'));
    });
    this.querySelector('[data-remove]')?.addEventListener('click', async () => {
      await (await registration())?.unregister();
      await caches.delete(name);
      this.#refresh();
    });
    this.#refresh();
  }

  // Service workers are absent over plain HTTP, and refused where site data is blocked.
  #refresh = async (): Promise<void> => this.#show(await currentState(this.#refresh).catch(() => 'unsupported'));

  #show(state: State): void {
    const hadFocus = this.contains(document.activeElement);
    for (const part of this.querySelectorAll<HTMLElement>('[data-when]')) {
      part.hidden = !part.dataset.when?.split(' ').includes(state);
    }
    // Not the other button, or a second Enter would undo the first.
    if (hadFocus) this.focus({ preventScroll: true });
  }
}

customElements.define('offline-copy', OfflineCopy);
