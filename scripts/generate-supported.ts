// Writes docs/supported.md. Run it as `npm run supported`, which also formats the page.
import { writeFileSync } from 'node:fs';
import { supportMarkdown } from '#site/supported/markdown.ts';
import { supportTable } from '#site/supported/table.ts';

writeFileSync(new URL('../docs/supported.md', import.meta.url), supportMarkdown(await supportTable()));
