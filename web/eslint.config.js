import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    files: ["*.js", "test/*.js"],
    languageOptions: {
      globals: Object.fromEntries(
        ["Buffer", "URL", "console", "document", "process"].map((name) => [name, "readonly"]),
      ),
    },
  },
];
