import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import baseline from "eslint-plugin-baseline-js";
import typescript from "typescript-eslint";

const DESTRUCTURING =
  ":matches(VariableDeclarator[id.type='ArrayPattern'], AssignmentExpression[left.type='ArrayPattern'])";

/** Syntax that lets one statement do several things. */
const CROWDED_SYNTAX = [
  {
    selector: "SequenceExpression",
    message: "Write separate statements instead of using the comma operator.",
  },
  {
    selector: "AssignmentExpression:not(ExpressionStatement > *, ForStatement > .init, ForStatement > .update)",
    message: "Give this assignment a statement of its own.",
  },
  {
    selector: `${DESTRUCTURING} > ArrayExpression`,
    message: "Bind each value separately instead of building an array only to destructure it.",
  },
  {
    selector: `${DESTRUCTURING} > :matches(ConditionalExpression, TSAsExpression) > ArrayExpression`,
    message: "Bind each value separately instead of building an array only to destructure it.",
  },
];

/**
 * The page must work in Safari 15.4 and Chrome 100. They have everything that was Baseline by the end of this year, so
 * anything newer must be listed below with the reason why it is safe.
 */
const BASELINE_YEAR = 2021;

const NEWER_SCRIPT_FEATURES = [
  // Both of the oldest browsers have these.
  ...["array-at", "array-findlast", "dialog", "execcommand", "object-hasown", "web-audio"],
  // Both have the parts of it that a result's picture uses: `font` and `direction`.
  "canvas-2d",
  // The page looks for these first, and does without them.
  ...["notifications", "push", "screen-wake-lock", "share", "vibration"],
];

const NEWER_STYLE_FEATURES = {
  allowProperties: [
    // Both of the oldest browsers have these, or get a prefixed copy from the build.
    ...["accent-color", "appearance", "color-scheme", "font-synthesis", "outline", "text-size-adjust", "user-select"],
    // A browser that ignores these loses only polish.
    ...["overscroll-behavior", "resize", "text-wrap", "zoom"],
  ],
  // Both of the oldest browsers have these.
  allowSelectors: ["backdrop", "focus-visible"],
  allowPropertyValues: {
    "align-content": ["start"],
    "align-self": ["end"],
    "overflow-wrap": ["anywhere"],
    // The style sheet gives Chrome's prefixed value too.
    "text-align": ["match-parent"],
  },
};

export default defineConfig(
  globalIgnores(["**/dist", "target", "test-results", "client/src/wire.ts"]),
  {
    files: ["**/*.{js,ts,tsx}"],
    extends: [js.configs.recommended],
    rules: { "no-restricted-syntax": ["error", ...CROWDED_SYNTAX] },
  },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  {
    files: ["client/{src,service-worker}/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts", "client/src/testing/**"],
    plugins: { "baseline-js": baseline },
    rules: {
      "baseline-js/use-baseline": [
        "error",
        {
          available: BASELINE_YEAR,
          ignoreFeatures: NEWER_SCRIPT_FEATURES,
          includeWebApis: { preset: "type-aware" },
          includeJsBuiltins: { preset: "type-aware" },
        },
      ],
    },
  },
  {
    files: ["client/src/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available: BASELINE_YEAR, ...NEWER_STYLE_FEATURES }] },
  },
);
