import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import Handlebars from "handlebars";

/**
 * Writes `{{name}}` as `{{this.name}}`, and `{{@index}}` as `{{@this.index}}`. In Foundry all templates share one set of
 * helpers, and a helper wins over a field of its name. OSE has helpers called `path` and `counter`, and any module may
 * add more.
 */
export function withOwnFields(template: string): string {
  const bare: hbs.AST.Position[] = [];
  const blockNames = new Set<string>();

  class Finder extends Handlebars.Visitor {
    override Program(program: hbs.AST.Program): void {
      for (const name of program.blockParams ?? []) blockNames.add(name);
      super.Program(program);
    }

    override MustacheStatement({ path, params, hash }: hbs.AST.MustacheStatement): void {
      const name = "original" in path ? String(path.original) : "";
      const isField = params.length === 0 && !hash && /^@?\w+$/.test(name) && name !== "this" && !blockNames.has(name);
      if (isField) bare.push(path.loc.start);
    }
  }

  new Finder().accept(Handlebars.parseWithoutProcessing(template));
  const lines = template.split("\n");
  for (const { line, column } of bare.sort((a, b) => b.column - a.column)) {
    const text = lines[line - 1] ?? "";
    lines[line - 1] = text.slice(0, column) + text.slice(column).replace(/^@?/, "$&this.");
  }
  return lines.join("\n");
}

export async function templateFiles(): Promise<string[]> {
  const names = await readdir("templates", { recursive: true });
  return names.filter((name) => name.endsWith(".hbs")).map((name) => `templates/${name}`);
}

export async function writeTemplates(folder: string): Promise<void> {
  for (const file of await templateFiles()) {
    await mkdir(dirname(`${folder}/${file}`), { recursive: true });
    await writeFile(`${folder}/${file}`, withOwnFields(await readFile(file, "utf8")));
  }
}
