import { ja } from './console-strings.ja.ts';
import { ko } from './console-strings.ko.ts';

const en = {
  name: 'Terminal',
  close: 'Close the terminal',
  resize: 'Terminal height',
  picture: 'Cluster',
  interrupt: 'Interrupt the command (Ctrl-C)',
  leave: 'Press Esc, then Tab, to leave the terminal.',
  welcome: 'A simulated cluster, in your browser. Try kubectl get pods -o wide, or why POD.',
  loading: 'Loading the shell…',
  notLoaded: 'The terminal did not load. Check your connection, and reload the page.',
  input: 'Command line',
  log: 'Terminal output',
  moreToRead: (characters: number) => `${characters} more characters are not read out. Narrow it with grep or head.`,
  dropped: (characters: number) =>
    `The output came too fast, and ${characters.toLocaleString('en')} characters of it were not shown. To keep it all, add > FILE.`,
  failed: (reason: string) => `That did not work: ${reason}.`,
  stopped:
    'That command did not answer Ctrl-C, so the simulator was started again. The cluster and your files are kept. Shell variables and undo are not.',
  keys: {
    name: 'Keys',
    labels: {
      Escape: 'Escape',
      Tab: 'Tab',
      ArrowUp: 'Up',
      ArrowDown: 'Down',
      ArrowLeft: 'Left',
      ArrowRight: 'Right',
    },
  },
  files: {
    name: 'Files',
    add: 'Add a file',
    hint: 'Or drop one on the terminal. It stays in your browser.',
    none: 'There are no files in this folder.',
    download: (name: string) => `Download ${name}`,
    added: (name: string) => `Added ${name}`,
    tooLarge: (name: string, megabytes: number) => `${name} was not added: it is over the limit of ${megabytes} MB.`,
    unreadable: (name: string) => `${name} was not added: it is a folder, or cannot be read.`,
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
