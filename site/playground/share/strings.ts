import type { LinkProblem } from './link-error.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  problems: {
    damaged: 'This link is damaged, so it was not opened. Ask for a new copy of it.',
    cutOff: 'This link is cut off: its end is missing. Copy the whole of it, or ask for it in a file.',
    newer: 'This link was made by a newer version of this site. Reload the page, or open it on the site that made it.',
    oversized: 'This link holds too much, so it was not opened.',
    unknownScenario: 'This link starts from a scenario that this site does not have.',
  } satisfies Record<LinkProblem, string>,
  unread: 'This link could not be read. Check your connection, and reload the page.',
  title: 'Share',
  intro:
    'The link itself holds the cluster. Nothing is uploaded, and anyone who has the link can read all that is in it.',
  create: 'Create a link',
  review: 'See what a link would hold',
  confirm: 'Create the link with this',
  history: 'It holds every command that you ran here, and what you saved in the editor.',
  withFiles: 'Share my commands and dropped files as they are, with nothing left out',
  files: (names: readonly string[]) => `It holds these files whole: ${names.join(', ')}.`,
  holds: 'The link will hold',
  present: (counts: readonly (readonly [kind: string, count: number])[]) =>
    `The cluster’s objects as they are now (${counts.map(([kind, count]) => `${kind}: ${count}`).join(', ')})`,
  held: [
    'Names, labels, images, ports, resources and scheduling rules',
    'States with their messages, and IP addresses inside the cluster',
    'The code of any scheduler that you wrote here',
  ],
  leavesOut: 'It leaves out',
  leftOut: [
    'Environment values, and ConfigMap values',
    'Annotations, but for the counters and hashes that controllers keep in them',
    'Containers’ commands, arguments, probes and hooks, so a container may behave differently',
    'Image pull secrets, and volumes other than claims',
    'External addresses, machine IDs and containers’ last messages',
    'Events, role bindings, your commands and files, and the files on nodes',
  ],
  contents: 'Read all of it',
  link: 'Link',
  copy: 'Copy',
  copied: 'Copied.',
  notCopied: 'The browser would not copy it. Select the link and copy it yourself.',
  long: (characters: number) =>
    `The link has ${characters} characters. Some chat and mail programs cut off long links.`,
  tooLarge: 'This cluster is too large for a link. Import fewer namespaces, or export it as files.',
  failed: (reason: string) => `No link was made (${reason}).`,
};

export type Words = typeof en;
export const strings = { en, ko, ja };
