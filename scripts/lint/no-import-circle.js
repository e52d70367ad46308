// An ESLint rule: no chain of imports leads from a file back to it. Types and `import()` count too.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import ts from "typescript";

const importsByFile = new Map();

function sourceAt(importer, specifier) {
  const path = resolve(dirname(importer), specifier.replace(/\.js$/, ".ts"));
  return specifier.startsWith(".") && path.endsWith(".ts") && existsSync(path) ? path : undefined;
}

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
    importsByFile.set(
      file,
      importedFiles.flatMap(({ fileName }) => sourceAt(file, fileName) ?? []),
    );
  }
  return importsByFile.get(file);
}

function chain(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chain(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

export const noImportCircle = {
  meta: { type: "problem", messages: { circle: "This import leads back here: {{files}}." } },
  create(context) {
    function check({ source }) {
      const imported = typeof source?.value === "string" && sourceAt(context.filename, source.value);
      const files = imported && chain(imported, context.filename)?.map((file) => basename(file));
      if (files) context.report({ node: source, messageId: "circle", data: { files: files.join(" > ") } });
    }
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};
