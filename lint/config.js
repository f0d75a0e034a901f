import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const DOORS = ['cli', 'hooks', 'http', 'launcher', 'library', 'mcp']
const FEATURES = [
  'agent',
  'briefs',
  'compositions',
  'integrity',
  'journal',
  'notes',
  'search',
  'wiring',
  'demo',
  'keepits',
  'migrations',
  'projects',
  'sessions',
  'settings',
  'transfer',
  'versions',
]

/** The backend from the top down. Each layer may import only itself and those after it. */
const LAYERS = [
  DOORS,
  ['carryover', 'environment'],
  [...FEATURES, 'context'],
  ['db'],
  ['store', 'models'],
  ['compress'],
  ['transcript'],
  ['system'],
]

const NO_IO = { regex: '^(node:|fs$|path$|os$|net$|http$)', message: 'This code is pure: no file, clock or network.' }

const oneWayImports = LAYERS.map((layer, depth) => {
  const above = [...LAYERS.slice(0, depth).flat(), 'testing']
  const upwards = {
    regex: `^(\\./(?=(${above.join('|')})/)|(\\.\\./)+)(${above.join('|')})(/|$)`,
    message: 'Imports run one way: doors, features, store, compress, transcript, system, shared.',
  }
  return {
    files: layer.flatMap((name) => [`backend/src/${name}/**/*.ts`, `backend/src/${name}.ts`]),
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: layer.includes('compress') ? [upwards, NO_IO] : [upwards] }],
    },
  }
})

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
  ...oneWayImports,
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
