import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker finds unknown names, and knows those of the browser and of the page's other files.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script" } },
];
