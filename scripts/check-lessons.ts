// Runs the scenarios, examples, quizzes and labs of the lessons as the build does, without building the site.
// usage: npm run lessons [-- PREFIX]   With a prefix such as `taints/quizzes/`, it also prints what they show.

import { type Folder, idsIn } from '#engine/cli/lessons/files.ts';
import { readLabWords } from '#engine/cli/lessons/lab-words.ts';
import { LessonError } from '#engine/cli/lessons/yaml-file.ts';
import type { Exchange } from '#engine/exercise/stage.ts';
import { loadExample, loadLab, loadQuiz, loadScenario, scenarioIdOf } from '#site/build/lessons.ts';
import { loadQuizWords } from '#site/build/quiz-words.ts';
import { LANGUAGES } from '#site/i18n/languages.ts';

function transcript(exchanges: readonly Exchange[]): string {
  return exchanges.map(({ command, output }) => `$ ${command}\n${output}`).join('');
}

const describe: Record<Folder, (id: string) => Promise<string>> = {
  scenarios: (id) => loadScenario(id).then(() => ''),
  examples: async (id) => transcript([...(await loadExample(id)).steps.values()].flat()),
  async quizzes(id) {
    const { quiz, given, findings } = await loadQuiz(id);
    for (const lang of ['en', ...Object.keys(LANGUAGES)]) await loadQuizWords(id, quiz, lang);
    const parts = [...new Set(findings.values())].map(
      ({ actions, evidence, outcomes, branches }) =>
        `${transcript([...actions, ...evidence])}=> ${JSON.stringify(outcomes)} on ${branches} branches\n`,
    );
    return transcript(given) + parts.join('');
  },
  async labs(id) {
    const { lab, steps, verdicts } = await loadLab(id);
    for (const lang of ['en', ...Object.keys(LANGUAGES)]) await readLabWords(id, lab, lang);
    const wrong = Object.entries(verdicts).map(([name, verdict]) => `=> ${name}: ${verdict}\n`);
    return transcript(steps.flatMap(({ exchanges }) => exchanges)) + wrong.join('');
  },
};

const [prefix] = process.argv.slice(2);
let [passed, failed] = [0, 0];
for (const folder of Object.keys(describe) as Folder[]) {
  for (const id of await idsIn(folder)) {
    if (!scenarioIdOf(folder, id).startsWith(prefix ?? '')) continue;
    try {
      const text = await describe[folder](id);
      if (prefix) console.log(`--- ${scenarioIdOf(folder, id)}\n${text}`);
      passed++;
    } catch (error) {
      if (!(error instanceof LessonError)) throw error;
      console.error(error.message);
      failed++;
    }
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
