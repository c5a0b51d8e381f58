import { yaml } from '@codemirror/lang-yaml';
import { linter } from '@codemirror/lint';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createCodeEditor } from '../editor/code-editor.ts';
import { yamlProblems } from '../editor/problems.ts';
import { useFrame } from '../widgets/kit/context.ts';
import { Button } from '../widgets/kit/controls.tsx';
import type { Desk } from './desk.ts';
import { words } from './words.ts';

const FIRST_DRAFT = `apiVersion: v1
kind: Pod
metadata:
  name: hello
spec:
  containers:
  - name: app
    image: nginx
    resources:
      requests:
        cpu: 250m
`;

/** A YAML editor whose text is saved with the playground. */
export function ManifestPane({ desk }: { desk: Desk }): JSX.Element {
  const { cluster } = useFrame();
  const parent = useRef<HTMLDivElement>(null);
  const send = (verb: string): unknown =>
    cluster.run({ args: `kubectl ${verb} -f -`, stdin: desk.draft ?? FIRST_DRAFT });
  useLayoutEffect(() => {
    const editor = createCodeEditor(parent.current as HTMLElement, {
      label: words.editor.name,
      language: [yaml(), linter(yamlProblems)],
      onChange: (text) => desk.setDraft(text),
      onSubmit: () => send('apply'),
    });
    editor.show({ id: 'draft', text: desk.draft ?? FIRST_DRAFT, isReadOnly: false });
    editor.scroller.tabIndex = 0;
    return editor.destroy;
  }, [desk.bench]);
  return (
    <>
      <div class="playground-editor" ref={parent} />
      <div class="kit-row">
        <Button variant="primary" onClick={() => send('apply')}>
          {words.editor.apply}
        </Button>
        <Button onClick={() => send('delete')}>{words.editor.delete}</Button>
        <span class="kit-note">{words.editor.hint}</span>
      </div>
    </>
  );
}
