module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 60_000,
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
  // Its exports name only the ES module.
  moduleNameMapper: { '^saxen$': '<rootDir>/node_modules/saxen/dist/index.cjs' },
  // This one dependency is published as an ES module only.
  transformIgnorePatterns: ['/node_modules/(?!get-east-asian-width/)', '/dist/'],
};
