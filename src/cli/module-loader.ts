import { compileFunction } from 'node:vm';

// Compiling the whole game takes longer than starting Node. So the build keeps its modules apart,
// as source text in one archive, and each is compiled and run when one of its exports is first used.

/** The archive's first line. The modules' source follows it, and `start` counts from there. */
type Index = Record<string, [start: number, end: number, imports: Record<string, string>]>;
type Exports = Record<string | symbol, unknown>;
type Load = (name: string) => Exports;

const PARAMETERS = ['module', 'exports', 'require', 'requireOnUse', '__dirname', '__filename'];

/** Returns what runs a module of the archive, once, and gives its exports. */
export function moduleLoader(archive: Buffer, loadBuiltIn: Load, folder: string): Load {
  const body = archive.indexOf('\n') + 1;
  const index = JSON.parse(archive.toString('utf8', 0, body)) as Index;
  const modules = new Map<string, { exports: Exports }>();

  return function load(name: string): Exports {
    if (!Object.hasOwn(index, name)) return loadBuiltIn(name);
    const known = modules.get(name);
    if (known) return known.exports;
    const module = { exports: {} };
    const [start, end, imports] = index[name];
    const require: Load = (path) => load(imports[path] ?? path);
    const requireOnUse: Load = (path) => onUse(() => require(path));
    const source = archive.toString('utf8', body + start, body + end);
    const run = compileFunction(source, PARAMETERS, { filename: name });
    modules.set(name, module);
    try {
      run.call(module.exports, module, module.exports, require, requireOnUse, folder, name);
    } catch (error) {
      // A first use may come at the end of the stack; the next must not get half the exports.
      modules.delete(name);
      throw error;
    }
    return module.exports;
  };
}

/** Stands in for a module's exports. Each becomes a plain property when it is first read. */
function onUse(load: () => Exports): Exports {
  const get = (_: object, key: string | symbol, standIn: object): unknown => {
    const value = load()[key];
    // In a cycle of imports an export may not be set yet.
    if (value !== undefined) Object.defineProperty(standIn, key, { value });
    return value;
  };
  return Object.create(new Proxy({}, { get })) as Exports;
}
