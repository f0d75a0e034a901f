import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const NO_IO = { regex: '^(node:|fs$|path$|os$|net$|http$)', message: 'This code is pure: no file, clock or network.' }

const otherPackages = (...names) => ({
  regex: `(^@carryover|\\.\\.)/(${names.join('|')})(/|$)`,
  message: 'Packages meet only in shared.',
})

export default ts.config(
  { ignores: ['dist', '**/coverage', '**/test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: globals.node } },
  { files: ['frontend/**', 'e2e/**', 'bench/web.mjs'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['*/src/**/*.{ts,vue}'],
    ignores: ['**/*.test.ts', '**/testing/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['backend/src/{compress,conversation}/**'],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [NO_IO] }] },
  },
  {
    files: ['shared/src/**'],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [NO_IO, otherPackages('backend', 'frontend')] }] },
  },
  {
    files: ['frontend/src/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [otherPackages('backend')] }] },
  },
)
