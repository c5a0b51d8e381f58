import { type EditRequest, fail, type HostCommand, notSimulated } from '../host.ts';

const MAX_MEGABYTES = 5;

function editor(name: string, keys: EditRequest['keys']): HostCommand {
  return async (args, host) => {
    const line = args.find((arg) => /^\+\d+$/.test(arg));
    const [path = '', ...more] = args.filter((arg) => arg !== line);
    const { editText, files } = host;
    if (!editText) {
      const instead = "write the file with cat > FILE <<'EOF', change it with sed -i, or set KUBE_EDITOR to a command";
      return notSimulated(host, `${name} outside the page`, instead);
    }
    if (more.length > 0 || /^[-+]/.test(path)) {
      return notSimulated(host, `${name} with anything but +LINE and one file name`);
    }
    const type = path ? await files.typeOf(path) : undefined;
    if (type === 'directory') return fail(host, `${name}: ${path} is a directory`);
    const bytes = type ? await files.read(path) : new Uint8Array();
    if (bytes.length > MAX_MEGABYTES * 1e6) return notSimulated(host, `editing a file of over ${MAX_MEGABYTES} MB`);
    const { decodeText } = await import('../../kubectl/manifests.ts');
    const saves = await editText({ path, text: decodeText(path, bytes), keys, line: Number(line ?? 1) });
    for (const { path: target, text } of saves) {
      const isFolder = (await files.typeOf(target)) === 'directory';
      const written = isFolder ? `/tmp/${name}.save` : target;
      // Both editors end a file with a newline.
      await files.write(written, text === '' || text.endsWith('\n') ? text : `${text}\n`);
      if (isFolder) host.err(`${name}: ${target} is a directory, so the text was written to ${written}\n`);
    }
    return 0;
  };
}

export const EDITORS = { vi: editor('vi', 'vim'), vim: editor('vim', 'vim'), nano: editor('nano', 'nano') };
