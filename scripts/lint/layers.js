// ESLint settings that hold src/foundry/ to its layers.
import { noImportCircle } from "./no-import-circle.js";

/** Imports point down this list. */
const LAYERS = ["hooks", "self-check", "apps", "commands", "world", "records", "common"];

const WRITES = "write|erase|update|setFlag|unsetFlag|(create|update|delete)(Embedded)?Documents";

const NO_WRITES = [
  `CallExpression[callee.property.name=/^(${WRITES})$/]`,
  "CallExpression[callee.property.name='create'][callee.object.property.name='implementation']",
  "CallExpression[callee.property.name='delete'][arguments.length=0]",
  "CallExpression[callee.property.name='set'][callee.object.property.name='settings']",
].map((selector) => ({ selector, message: "Only a command changes the world." }));

const NO_WINDOWS = [
  { selector: "MemberExpression[property.name='DialogV2']", message: "A question goes back to the app as a result." },
  { selector: "MemberExpression[object.name='document'][property.name='createElement']", message: "Apps draw." },
];

/** Apps and hooks reach a command through the queue alone. */
const ONLY_BY_SEND = {
  selector: `:matches(ImportDeclaration[importKind='value'], ImportExpression) > Literal[value=/\\u002Fcommands\\u002F(?!(send|executor|channel)\\.js)/]`,
  message: "Send a command rather than import it.",
};

const OWN_CLASSES = {
  selector: "BinaryExpression[operator='instanceof'][right.name=/(Element|Event|^Node)$/]",
  message: "A detached window has DOM classes of its own. Use closestTo or isControl.",
};

const EXTRA = {
  hooks: [...NO_WRITES, ONLY_BY_SEND, OWN_CLASSES],
  // It writes its own scratch documents, and calls commands directly while it holds the queue.
  "self-check": [OWN_CLASSES],
  apps: [...NO_WRITES, ONLY_BY_SEND, OWN_CLASSES],
  commands: NO_WINDOWS,
  world: [...NO_WRITES, ...NO_WINDOWS],
  records: NO_WINDOWS,
  common: NO_WRITES,
};

function wrongWay(above) {
  const source = `Literal[value=/\\.\\.\\u002F(${above.join("|")})\\u002F/]`;
  const selector = `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > ${source}`;
  return { selector, message: `Imports point down: ${LAYERS.join(", ")}.` };
}

export const layers = [
  {
    files: ["src/**"],
    plugins: { hoardwright: { rules: { "no-import-circle": noImportCircle } } },
    rules: { "hoardwright/no-import-circle": "error" },
  },
  ...LAYERS.map((layer, depth) => ({
    files: [`src/foundry/${layer}/**`],
    rules: {
      "no-restricted-syntax": ["error", ...(depth > 0 ? [wrongWay(LAYERS.slice(0, depth))] : []), ...EXTRA[layer]],
    },
  })),
  {
    files: ["src/foundry/self-check/{window,report,without-names}.ts"],
    rules: { "no-restricted-syntax": ["error", wrongWay(["hooks"]), ...EXTRA.apps] },
  },
];
