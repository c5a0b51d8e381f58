// Any button with a `data-terminal` request opens the terminal on it.
document.addEventListener('click', async ({ target }) => {
  const request = target instanceof Element && target.closest<HTMLElement>('[data-terminal]')?.dataset.terminal;
  if (!request) return;
  const { openTerminal } = await import('../terminal/open.ts');
  await openTerminal(JSON.parse(request));
});

export {};
