// Expressive Code's plugins cannot go in astro.config.mjs, whose options must be plain data.
import { select } from '@astrojs/starlight/expressive-code/hast';

/** Left to its own script, a block that scrolls becomes focusable late, and a landmark with no name. */
const focusableBlocks = {
  name: 'focusable-blocks',
  hooks: {
    postprocessRenderedBlock: ({ renderData }) => {
      select('pre', renderData.blockAst).properties.tabIndex = 0;
    },
  },
};

export default { plugins: [focusableBlocks] };
