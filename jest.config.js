export default {
  testMatch: ['<rootDir>/{apps,packages}/*/test/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts', '.lua'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
    '\\.lua$': '<rootDir>/scripts/jest-text.cjs',
  },
  moduleFileExtensions: ['js', 'mjs', 'cjs', 'ts', 'json', 'node', 'lua'],
  setupFiles: ['<rootDir>/scripts/jest-env.cjs'],
  testTimeout: 60_000,
};
