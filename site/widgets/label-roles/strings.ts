import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  title: 'Three fields that look alike',
  thePod: 'the pod',
  label: (object: string, label: string) => `${label} on ${object}`,
  recreate: 'Recreate the pod',
  roles: {
    label: { name: 'Label', owner: 'on the pod web', does: '"This is what I am."' },
    selector: { name: 'Selector', owner: 'on the Service shop', does: '"I want pods with this label."' },
    nodeSelector: { name: 'nodeSelector', owner: 'on the pod web', does: '"I need a node with this label."' },
  },
  passive: 'Only describes the pod',
  picks: (names: readonly string[]) => `Matches ${names.join(', ') || 'nothing'}`,
  unset: 'Not set, or the object is gone.',
  gone: 'The pod web is gone. Recreate it to go on.',
  noNode: 'web is Pending: no node has the labels that its nodeSelector asks for.',
  wrongObject: "web is still Pending. It now has the label disk=ssd itself, but nodeSelector reads the nodes' labels.",
  pending: 'web is Pending. Each node shows its verdict from the latest attempt, if there was one.',
  placed: (node: string) => `web is on ${node}, which has every label that its nodeSelector asks for.`,
  stays: (node: string) =>
    `${node} no longer matches, yet web stays: the scheduler does not look at a placed pod again. Now recreate the pod.`,
  dropped: "The Service's selector no longer matches web, so the Service leaves it out.",
};

export type Words = typeof en;
export const strings = { en, ko, ja };
