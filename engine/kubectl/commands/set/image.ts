import { quote } from '../../../api/quote.ts';
import { defineCommand } from '../../command.ts';
import { SELECTOR_FLAG } from '../../common-flags.ts';
import { KubectlError } from '../../errors.ts';
import { readChanges, requireResources, splitChanges } from '../../updating.ts';
import { changeRecorder, RECORD_FLAG } from '../record.ts';
import { chosenObjects, editPodSpecs, SET_FLAGS } from './pod-spec.ts';

export const setImage = defineCommand({
  name: 'image',
  summary: 'Change the image of containers, by name or * for all.',
  usage: '(TYPE NAME | -f FILE) CONTAINER=IMAGE...',
  flags: { ...SET_FLAGS, ...SELECTOR_FLAG, ...RECORD_FLAG },
  async run(call) {
    const record = changeRecorder(call);
    const { resources, changes } = splitChanges(call.args, 'image');
    const { set: images, remove } = readChanges(changes);
    if (remove.length > 0) throw new KubectlError(`invalid image format: ${remove.map((key) => `${key}-`).join(', ')}`);
    requireResources(resources, call.flags);
    const objects = await chosenObjects(call, resources);
    if (!objects) return;
    if (images.size === 0) throw new KubectlError('at least one image update is required');
    if (images.size > 1 && images.has('*')) {
      throw new KubectlError(
        'all containers are already specified by *, but saw more than one container_name=container_image pairs',
      );
    }
    await editPodSpecs(call, objects, {
      operation: 'image updated',
      refusal: 'failed to patch image update to pod template:',
      record,
      edit(containers) {
        for (const [name, image] of images) {
          const chosen = containers.filter((container) => name === '*' || container.name === name);
          if (chosen.length === 0) call.fail(new KubectlError(`error: unable to find container named ${quote(name)}`));
          for (const container of chosen) container.image = image;
        }
      },
    });
  },
});
