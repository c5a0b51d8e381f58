import { type EditRequest, fail, type HostCommand, notSimulated } from '../host.ts';

const MAX_MEGABYTES = 5;

function editor(name: string, keys: EditRequest['keys']): HostCommand {
  return async ([path, ...more], host) => {
    const { editText, files } = host;
    if (!editText) {
      const instead = "write the file with cat > FILE <<'EOF', change it with sed -i, or set KUBE_EDITOR to a command";
      return notSimulated(host, `${name} outside the page`, instead);
    }
    if (!path || more.length > 0 || /^[-+]/.test(path)) {
      return notSimulated(host, `${name} with anything but one file name`);
    }
    const type = await files.typeOf(path);
    if (type === 'directory') return fail(host, `${name}: ${path} is a directory`);
    const bytes = type ? await files.read(path) : new Uint8Array();
    if (bytes.length > MAX_MEGABYTES * 1e6) return notSimulated(host, `editing a file of over ${MAX_MEGABYTES} MB`);
    const { decodeText } = await import('../../kubectl/manifests.ts');
    const saved = await editText({ path, text: decodeText(path, bytes), keys });
    // Both editors end a file with a newline.
    if (saved !== undefined) await files.write(path, saved === '' || saved.endsWith('\n') ? saved : `${saved}\n`);
    return 0;
  };
}

export const EDITORS = { vi: editor('vi', 'vim'), vim: editor('vim', 'vim'), nano: editor('nano', 'nano') };
