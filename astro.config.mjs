import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig, passthroughImageService } from 'astro/config';
import cjkFriendly from 'remark-cjk-friendly';
import { checkLinks } from './site/build/check-links.ts';
import { contentSecurityPolicy } from './site/build/csp.ts';
import { deferModules } from './site/build/defer-modules.ts';
import { focusableTables } from './site/build/focusable-tables.ts';
import { hoistStyles } from './site/build/hoist-styles.ts';
import { offline } from './site/build/offline.ts';
import { PAGE_CHUNKS, sharedChunks, WORKER_CHUNKS } from './site/build/shared-chunks.ts';
import { reportFailedImports } from './site/build/worker-imports.ts';
import { CHAPTERS, REFERENCE, TOOLS } from './site/chapters.ts';
import { siteStrings } from './site/i18n/index.ts';
import { LANGUAGES } from './site/i18n/languages.ts';

const isWritten = (slug) => existsSync(new URL(`lessons/${slug}/en.mdx`, import.meta.url));

const byLanguage = (of) => Object.fromEntries(Object.keys(LANGUAGES).map((lang) => [lang, of(lang)]));

function sidebarGroup(name, slugs) {
  const labelIn = (lang) => siteStrings(lang).sidebar[name];
  return { label: labelIn('en'), translations: byLanguage(labelIn), items: slugs.filter(isWritten) };
}

/** just-bash imports node:zlib even in its browser build. The build's own shell keeps the real one. */
const browserZlib = {
  name: 'browser-zlib',
  enforce: 'pre',
  resolveId: (id, _importer, { ssr }) =>
    id === 'node:zlib' && !ssr ? fileURLToPath(new URL('site/worker/no-zlib.ts', import.meta.url)) : undefined,
};

const lazySearch = {
  name: 'lazy-search',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id === '@pagefind/default-ui' && importer.includes('Search.astro')
      ? fileURLToPath(new URL('site/components/lazy-search.ts', import.meta.url))
      : undefined,
};

export default defineConfig({
  site: process.env.SITE_URL || undefined,
  // With a final slash, however it was given, so that a path can be appended to BASE_URL.
  base: (process.env.BASE_PATH ?? '').replace(/\/?$/, '/'),
  srcDir: './site',
  cacheDir: './.cache/astro',
  server: { host: '127.0.0.1' },
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  // CommonMark does not see emphasis that ends in punctuation and is followed by a Korean or Japanese letter.
  markdown: { remarkPlugins: [cjkFriendly], rehypePlugins: [focusableTables] },
  integrations: [
    starlight({
      title: 'Schedlab',
      description: 'Learn how Kubernetes places and evicts pods, on a cluster that runs in the page.',
      locales: { root: { label: 'English', lang: 'en' }, ...byLanguage((lang) => ({ label: LANGUAGES[lang].label })) },
      logo: { src: './public/favicon.svg' },
      // A phone's keyboard must push the terminal up, and not cover it.
      head: [
        {
          tag: 'meta',
          attrs: {
            name: 'viewport',
            content: 'width=device-width, initial-scale=1, interactive-widget=resizes-content',
          },
        },
      ],
      sidebar: [...CHAPTERS.filter(isWritten), sidebarGroup('tools', TOOLS), sidebarGroup('reference', REFERENCE)],
      tableOfContents: { maxHeadingLevel: 2 },
      markdown: { processedDirs: ['./lessons'] },
      customCss: [
        './site/theme/tokens.css',
        './site/theme/page.css',
        './site/theme/prose.css',
        './site/theme/languages.css',
        './site/widgets/kit/kit.css',
        './site/theme/print.css',
      ],
      components: {
        Footer: './site/components/Footer.astro',
        Head: './site/components/Head.astro',
        PageTitle: './site/components/PageTitle.astro',
      },
      expressiveCode: {
        themes: ['github-dark-default', 'github-light-default'],
        useStarlightUiThemeColors: true,
        defaultProps: { frame: 'code' },
        styleOverrides: {
          borderRadius: 'var(--radius)',
          borderColor: 'var(--line)',
          codeFontSize: 'var(--text-code)',
          codeLineHeight: '1.6',
          frames: { frameBoxShadowCssValue: 'none', editorBackground: 'var(--surface)' },
        },
      },
    }),
    preact(),
    hoistStyles(),
    checkLinks(),
    contentSecurityPolicy(),
    offline(),
  ],
  vite: {
    cacheDir: './.cache/vite',
    // Slower than esbuild, and 5 kB less for the engine, which a widget's first click waits for.
    // With `side_effects` it drops an unused `[...generator()]`, and the errors that it would throw.
    build: { minify: 'terser', terserOptions: { compress: { side_effects: false } } },
    plugins: [lazySearch, sharedChunks(PAGE_CHUNKS), browserZlib],
    worker: {
      format: 'es',
      plugins: () => [deferModules(), sharedChunks(WORKER_CHUNKS), reportFailedImports, browserZlib],
    },
    // just-bash must meet the plugin above, but the dev server has to convert its CommonJS dependency.
    optimizeDeps: { exclude: ['just-bash'], include: ['just-bash > sprintf-js'] },
  },
});
