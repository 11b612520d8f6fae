import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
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

export default defineConfig(
  globalIgnores(["**/dist", "target", "test-results", "client/src/wire.ts"]),
  js.configs.recommended,
  { rules: { "no-restricted-syntax": ["error", ...CROWDED_SYNTAX] } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
);
