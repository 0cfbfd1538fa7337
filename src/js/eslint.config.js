// The rules for all of the project's JavaScript. scripts/lint runs ESLint from the top folder.
import { createRequire } from "node:module";

// The tools are under .build, and only `require` follows NODE_PATH there.
const require = createRequire(import.meta.url);
const globals = require("globals");
const stylistic = require("@stylistic/eslint-plugin");

export default [
  require("@eslint/js").configs.recommended,
  stylistic.configs.customize({
    arrowParens: true,
    braceStyle: "1tbs",
    quoteProps: "as-needed",
    quotes: "double",
    semi: true,
  }),
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      "@stylistic/list-style": "off",
      "@stylistic/max-len": ["error", { code: 100, ignoreRegExpLiterals: true }],
      "@stylistic/operator-linebreak": ["error", "before", { overrides: { "=": "after" } }],
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
