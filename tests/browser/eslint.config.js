// ESLint runs from the root of the checkout, so that it reaches the pages as well as these tests.

import js from "@eslint/js";
import globals from "globals";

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
  // They are joined into one script, so they share their names without imports.
  { files: ["src/hangman/**/*.js"], languageOptions: { sourceType: "script" } },
  // Some of their functions run in the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
