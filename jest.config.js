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
  // These are published as ES modules only.
  transformIgnorePatterns: [
    '/node_modules/(?!(get-east-asian-width|htmlparser2|entities|dom[a-z-]+)/)',
    '<rootDir>/dist/',
  ],
};
