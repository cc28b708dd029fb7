// Injected into the bundles, which are ES modules, for the CommonJS code among their sources.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

globalThis.require = createRequire(import.meta.url);
export const __dirname = fileURLToPath(new URL('.', import.meta.url));
