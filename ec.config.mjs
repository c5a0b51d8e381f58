// Expressive Code's plugins cannot go in astro.config.mjs, whose options must be plain data.
import { pluginFramesTexts } from '@astrojs/starlight/expressive-code';
import { select } from '@astrojs/starlight/expressive-code/hast';

pluginFramesTexts.overrideTexts('ko', { copyButtonTooltip: '복사', copyButtonCopied: '복사했습니다' });
pluginFramesTexts.overrideTexts('ja', { copyButtonTooltip: 'コピー', copyButtonCopied: 'コピーしました' });

/** Left to its own script, a block that scrolls becomes focusable late, and a landmark with no name. */
const focusableBlocks = {
  name: 'focusable-blocks',
  hooks: {
    postprocessRenderedBlock: ({ renderData }) => {
      select('pre', renderData.blockAst).properties.tabIndex = 0;
    },
  },
};

/** By the page's address or its file's name. Starlight's own rule knows neither a base path nor lessons/. */
const getBlockLocale = ({ file }) => /\/(ko|ja)(\/|\.mdx$)/.exec(file.url?.pathname ?? file.path)?.[1];

export default { plugins: [focusableBlocks], getBlockLocale };
