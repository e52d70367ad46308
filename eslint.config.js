import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { layers } from "./scripts/lint/layers.js";

const foundryGlobals = [
  "game",
  "foundry",
  "ui",
  "canvas",
  "CONFIG",
  "CONST",
  "Hooks",
  "Roll",
  "fromUuid",
  "fromUuidSync",
];
const documentClasses = ["Actor", "ChatMessage", "Combat", "Folder", "Item", "JournalEntry", "RollTable", "Scene"];

export default defineConfig(
  { ignores: ["dist", "release"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-lines": ["error", { max: 300, skipBlankLines: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/foundry/**", "src/module.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/foundry/**"], message: "Imports point from foundry/ inward, never back." }] },
      ],
      "no-restricted-globals": ["error", ...foundryGlobals, ...documentClasses],
    },
  },
  {
    files: ["src/foundry/**"],
    ignores: ["src/foundry/compat.ts"],
    rules: { "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }] },
  },
  layers,
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  { files: ["packs/**"], languageOptions: { globals: { foundry: "readonly", game: "readonly", ui: "readonly" } } },
  {
    // Browser tests and the pictures script hand functions to the page, where Foundry's globals exist.
    files: ["test/**", "scripts/pictures.js"],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        ...Object.fromEntries([...foundryGlobals, ...documentClasses, "sandbox"].map((name) => [name, "readonly"])),
      },
    },
  },
);
