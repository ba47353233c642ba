import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "max-len": ["error", 120], "prefer-const": "error" } },
  { files: ["site/app/**"], languageOptions: { globals: globals.browser } },
  { files: ["site/sw.js"], languageOptions: { globals: globals.serviceworker, sourceType: "script" } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
