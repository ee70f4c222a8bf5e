import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import globals from 'globals';

const older = JSON.parse(readFileSync(new URL('older-files.json', import.meta.url), 'utf8'));

// Patterns start at the project's root, where `check` runs ESLint.
export default [
  {
    ignores: [
      'target/',
      // Cases and lessons make mistakes on purpose.
      'examples/',
      'src/test/resources/cases/',
      'src/test/resources/dev/looplanes/ui/lessons/',
      'src/test/resources/stored/',
      ...older.exclude.map((path) => path.replace('../../', '')),
    ],
  },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  { ignores: ['src/main/**'], languageOptions: { globals: globals.node } },
  // The library takes the rest from `native` or `require`, since a program may replace a global.
  { files: ['src/main/**/host/**'], languageOptions: { globals: { native: 'readonly' } } },
  { files: ['src/main/**/misconceptions/**'], languageOptions: { globals: { console: 'readonly' } } },
  { files: ['src/main/**/export/**'], languageOptions: { sourceType: 'module' } },
  { files: ['src/main/**/export/**', '.ci/browser/**'], languageOptions: { globals: globals.browser } },
];
