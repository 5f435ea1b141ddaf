// ESLint runs from the root of the checkout, so that it reaches the pages as well as these tests.

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

import { OLDEST_BROWSERS } from "./homework/oldest-browsers.js";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Text must stay text: use make() or textContent." },
      ],
    },
  },
  {
    ...compat.configs["flat/recommended"],
    files: ["src/hangman/**/*.js"],
    // They are joined into one script, so they share their names without imports.
    languageOptions: { sourceType: "script", ecmaVersion: 2022 },
    // tsc refuses the methods that came after 2021.
    settings: { browsers: OLDEST_BROWSERS, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      // ESLint sees one file at a time. tsc sees them all, and refuses a name that none declares.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      // The oldest browsers have the class fields of 2022, but not the rest of that year's syntax.
      "no-restricted-syntax": [
        "error",
        "StaticBlock",
        "BinaryExpression > PrivateIdentifier",
        "Literal[regex.flags=/d/]",
        "Literal[regex.pattern=/\\(\\?<[=!]/]",
      ],
    },
  },
  // Some of their functions run in the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
