import { type Root, selectAll } from '@astrojs/starlight/expressive-code/hast';

/** A rehype plugin. On a phone a table scrolls sideways, which the keyboard can do only to what it can focus. */
export function focusableTables(): (page: Root) => void {
  return (page) => {
    for (const table of selectAll('table', page)) table.properties.tabIndex = 0;
  };
}
