import { render } from 'preact';
import { DrillPanel } from './DrillPanel.tsx';
import { ExamPanel } from './ExamPanel.tsx';

for (const root of document.querySelectorAll<HTMLElement>('.practice[data-part]')) {
  root.replaceChildren();
  render(root.dataset.part === 'exam' ? <ExamPanel /> : <DrillPanel />, root);
}
