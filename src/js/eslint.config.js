// The rules for all of the project's JavaScript and CSS. scripts/lint runs ESLint from the top.
import { createRequire } from "node:module";

// The tools are under .build, and only `require` follows NODE_PATH there.
const require = createRequire(import.meta.url);
const globals = require("globals");
const stylistic = require("@stylistic/eslint-plugin");

const css = require("@eslint/css").default;
const compat = require("@mdn/browser-compat-data");

/** The oldest browsers that work, as protocol/guides/new-gui.md names them. */
const OLDEST = { chrome: 111, firefox: 115, safari: 16.4 };
const message = `It is missing in one of ${JSON.stringify(OLDEST)}.`;

const works = ({ __compat: { support } }) => Object.entries(OLDEST).every(([browser, version]) =>
  [support[browser]].flat().some((entry) => !entry.flags && !entry.prefix && !entry.alternative_name
    && parseFloat(`${entry.version_added}`.replace("≤", "")) <= version
    && !(parseFloat(entry.version_removed) <= version)));

/** Members of our own objects, which some new part of the web happens to have too. */
const OUR_NAMES = ["actions", "bytes", "capture", "drop", "hand", "memory", "pose", "side", "take"];

// ESLint knows no types, so a member is refused if no object that has its name supports it.
const objects = Object.entries({ ...compat.api, ...compat.javascript.builtins })
  .filter(([, object]) => object.__compat);
const members = objects.filter(([, object]) => works(object)).flatMap(([object, features]) =>
  Object.entries(features).filter(([, feature]) => feature.__compat)
    .map(([name, feature]) => ({ object, name, works: works(feature) })));
const working = new Set(members.filter((member) => member.works).map(({ name }) => name));
const missing = members.filter((member) => !member.works);
const isStatic = ({ object, name }) => name.endsWith("_static")
  || ["Object", "Promise", "Math", "JSON"].includes(object);

const newerProperties = [
  ...missing.filter(isStatic)
    .map(({ object, name }) => ({ object, property: name.replace("_static", ""), message })),
  ...[...new Set(missing.filter((member) => !isStatic(member)).map(({ name }) => name))]
    .filter((name) => !working.has(name) && !OUR_NAMES.includes(name))
    .map((property) => ({ property, message })),
];
const newerGlobals = objects.filter(([, object]) => !works(object))
  .map(([name]) => ({ name, message }));

const scripts = [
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

export default [
  ...scripts.map((rules) => ({ ...rules, files: ["**/*.{js,mjs}"] })),
  {
    files: ["src/js/**/*.js"],
    ignores: ["**/build.js", "**/eslint.config.js"],
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      "no-restricted-globals": ["error", ...newerGlobals],
      "no-restricted-properties": ["error", ...newerProperties],
    },
  },
  {
    // The element's style sheet is in a string.
    files: ["src/js/element/style.js"],
    processor: {
      preprocess: (text) => [text, { filename: "sheet.css", text: text.split("`")[1] }],
      postprocess: (messages) => messages.flat(),
    },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/no-invalid-at-rules": "error",
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // All three have what was common in 2022. The rest they have too, or can do without.
      "css/use-baseline": ["error", {
        available: 2022,
        allowAtRules: ["container"],
        allowProperties: ["accent-color", "container-type", "field-sizing", "outline",
          "overflow-anchor", "resize", "scrollbar-width", "user-select"],
        allowPropertyValues: { "font-family": ["ui-monospace"] },
        allowUnits: ["cqw"],
      }],
    },
  },
];
