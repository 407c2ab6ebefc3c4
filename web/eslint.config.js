import js from '@eslint/js';

const markupWriters = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe'];

export default [
  js.configs.recommended,
  {
    rules: {
      'no-undef': 'off', // tsc knows the names of the browser and of Node.js.
      'no-restricted-properties': ['error', ...markupWriters.map((property) => ({ property }))],
      'no-eval': 'error',
      'no-shadow': 'error',
      'prefer-const': 'error',
      eqeqeq: 'error',
      'max-len': ['error', 130],
    },
  },
];
