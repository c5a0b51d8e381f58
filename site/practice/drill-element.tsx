import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { DrillCard } from './DrillCard.tsx';
import { nextDrill, type Wish } from './next.ts';

function EndlessDrill({ wish }: { wish: Wish }): JSX.Element {
  const [id, setId] = useState<string>();
  return <DrillCard id={id} onNext={() => setId(nextDrill(wish))} />;
}

for (const root of document.querySelectorAll<HTMLElement>('.practice[data-wish]')) {
  root.replaceChildren();
  render(<EndlessDrill wish={JSON.parse(root.dataset.wish ?? '')} />, root);
}
