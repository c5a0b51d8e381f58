import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

/** Writes the types of `entry` and of the files that they name. `tsc` would write those of the whole engine. */
export function writeDeclarations(sourceFolder, entry, outFolder) {
  const paths = new Set([entry]);
  for (const path of paths) {
    const source = readFileSync(join(sourceFolder, path), 'utf8');
    const { outputText, diagnostics } = ts.transpileDeclaration(source, { fileName: path });
    if (diagnostics.length > 0)
      throw new Error(`${path}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n')}`);
    mkdirSync(join(outFolder, dirname(path)), { recursive: true });
    writeFileSync(join(outFolder, path.replace(/\.ts$/, '.d.ts')), outputText);
    for (const { fileName } of ts.preProcessFile(outputText).importedFiles) paths.add(join(dirname(path), fileName));
  }
}
