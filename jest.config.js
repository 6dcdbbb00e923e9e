import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/{apps,packages}/*/test/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts', '.lua'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      { jsc: { target: 'es2022', parser: { syntax: 'typescript' }, experimental: { keepImportAttributes: true } } },
    ],
    '\\.lua$': '<rootDir>/scripts/jest-text.cjs',
  },
  moduleFileExtensions: ['js', 'mjs', 'cjs', 'ts', 'json', 'node', 'lua'],
  setupFiles: ['<rootDir>/scripts/jest-env.cjs'],
  testTimeout: 120_000,
  // Most tests wait on servers, so even two cores can run two. Each file's modules stay in its worker's memory.
  maxWorkers: Math.max(2, Math.min(availableParallelism() - 1, 6)),
  workerIdleMemoryLimit: '1GB',
};
