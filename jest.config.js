module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  setupFiles: ['<rootDir>/test/support/patient-optimizer.ts'],
  setupFilesAfterEnv: ['<rootDir>/test/support/seeded.ts'],
  testTimeout: 60_000,
  // By default jest leaves a core idle, which is half of a small machine.
  maxWorkers: '100%',
  testSequencer: '<rootDir>/test/support/slow-first.js',
  // In jest's sandbox each use of a global goes through a proxy, which slows hot loops severalfold.
  // These become local names. Fake timers replace Date and the timers, so those cannot be listed.
  sandboxInjectedGlobals: [
    ...['Array', 'Boolean', 'Infinity', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String'],
    ...['Float32Array', 'Float64Array', 'Int32Array', 'Uint8Array', 'Uint32Array', 'Symbol'],
  ],
  transform: {
    '\\.[jt]s$': [
      'ts-jest',
      {
        tsconfig: {
          target: 'es2022',
          module: 'commonjs',
          rootDir: '.',
          allowJs: true,
          esModuleInterop: true,
          isolatedModules: true,
          useDefineForClassFields: false,
        },
      },
    ],
  },
  // These are published as ES modules only.
  transformIgnorePatterns: [
    '/node_modules/(?!(get-east-asian-width|htmlparser2|entities|dom[a-z-]+)/)',
    '<rootDir>/dist/',
  ],
};
