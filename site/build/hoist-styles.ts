import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { rewritePages } from './built-files.ts';

const LINK = /<link rel="stylesheet" href="[^"]*\/ec\.\w+\.css"\s*\/?>/g;

/**
 * Expressive Code links its styles from the block that it renders first, which need not be the page's first. An earlier
 * block would be drawn without them, and then move.
 */
function withStylesInHead(html: string): string {
  const [link] = html.match(LINK) ?? [];
  return link ? html.replace(LINK, '').replace('</head>', `${link}</head>`) : html;
}

export function hoistStyles(): AstroIntegration {
  return {
    name: 'hoist-styles',
    hooks: { 'astro:build:done': ({ dir }) => rewritePages(fileURLToPath(dir), withStylesInHead) },
  };
}
