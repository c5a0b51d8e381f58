import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { parse } from 'node-html-parser';
import { rewritePages } from './built-files.ts';

/** A policy governs only what follows it, so it goes first. An earlier run's is replaced. */
const PLACE = /(<meta charset="utf-8" ?\/?>)(?:<meta http-equiv="Content-Security-Policy"[^>]*>)?/;

function hashesOfScripts(html: string): string[] {
  const scripts = parse(html).querySelectorAll('script:not([src]):not([type="application/json"])');
  // A browser hashes the text after it has normalised the line ends.
  const texts = scripts.map(({ rawText }) => rawText.replace(/\r\n?/g, '\n'));
  return [...new Set(texts)].map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`);
}

/** The page with a Content-Security-Policy that allows its own origin and its present inline scripts. */
export function withPolicy(html: string): string {
  if (!PLACE.test(html)) throw new Error('A page has no <meta charset="utf-8"> to put its policy after.');
  const policy = [
    "default-src 'self'",
    // Search and the scheduler's sandbox are WebAssembly.
    ["script-src 'self' 'wasm-unsafe-eval'", ...hashesOfScripts(html)].join(' '),
    // Highlighted code, xterm and CodeMirror all write styles into the page.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
  return html.replace(PLACE, `$1<meta http-equiv="Content-Security-Policy" content="${policy}">`);
}

export function contentSecurityPolicy(): AstroIntegration {
  return { name: 'csp', hooks: { 'astro:build:done': ({ dir }) => rewritePages(fileURLToPath(dir), withPolicy) } };
}
