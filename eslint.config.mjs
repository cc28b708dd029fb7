import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const rules = ['race', 'snake'];
const thinking = [...rules, 'core', 'bots', 'analysis'];
const model = [...thinking, 'text', 'boards', 'match', 'storage'];

/** The folders of src/ that each folder may import from. */
const mayImport = {
  race: [],
  snake: [],
  core: [],
  bots: thinking,
  analysis: thinking,
  text: rules,
  boards: [...thinking, 'text'],
  match: [...thinking, 'text', 'boards'],
  storage: model,
  terminal: ['text'],
  ui: [...model, 'terminal'],
  cli: [...model, 'terminal', 'ui'],
};

const importDirections = Object.entries(mayImport).map(([folder, allowed]) => {
  const others = Object.keys(mayImport).filter((name) => ![folder, ...allowed].includes(name));
  const patterns = others.map((name) => ({
    regex: `^(\\.\\./)+${name}/`,
    message: `${folder}/ may not depend on ${name}/.`,
  }));
  if (folder !== 'terminal') {
    patterns.push({ regex: '^blessed', message: 'Only terminal/ talks to blessed.' });
  }
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  { ignores: ['dist/', 'coverage/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  ...importDirections,
  {
    files: ['src/{race,snake,bots}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['test/**/*.ts'],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: globals.jest },
  },
);
