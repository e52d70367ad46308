export const MODULE_ID = "hoardwright";

/** Where Foundry serves `templates/<name>.hbs`. A loaded template is also a partial under this name. */
export function templatePath(name: string): string {
  return `modules/${MODULE_ID}/templates/${name}.hbs`;
}
