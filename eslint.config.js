import js from "@eslint/js";
import globals from "globals";

// What players type must stay text, so nothing may write markup.
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, CATALOGUE: "writable", RELEASE: "writable" } },
    rules: {
      "no-redeclare": ["error", { builtinGlobals: false }],
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markup],
    },
  },
];
