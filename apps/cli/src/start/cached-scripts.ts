import type { Script } from 'node:vm';

// An import would load every lazy part of these modules.
const fs = process.getBuiltinModule('node:fs');
const path = process.getBuiltinModule('node:path');
const v8 = process.getBuiltinModule('node:v8');
const vm = process.getBuiltinModule('node:vm');
const { createRequire } = process.getBuiltinModule('node:module');

interface Module {
  exports: object;
}
type Wrapper = (module: Module, require: (name: string) => unknown, filename: string) => void;

/**
 * Loads the build's CommonJS files, and keeps their compiled code beside them, where only someone who could change the
 * files can change it. A file's name holds a hash of its text, so kept code is never stale. Node 22 can do this itself.
 */
export class CachedScripts {
  private readonly modules = new Map<string, Module>();
  private readonly compiled = new Map<string, Script>();
  private readonly requireOther: NodeJS.Require;

  constructor(private readonly folder: string) {
    this.requireOther = createRequire(`${folder}/`);
  }

  /** Whether there is anything to keep. */
  get hasCompiled(): boolean {
    return this.compiled.size > 0;
  }

  /** V8 refuses code that was compiled under other flags, and they may change while the process runs. */
  private get cache(): string {
    return path.join(this.folder, '.cache', `${process.version}-${process.arch}-${v8.cachedDataVersionTag()}`);
  }

  readonly require = (name: string): unknown => {
    if (!name.startsWith('./')) return this.requireOther(name);
    return (this.modules.get(name) ?? this.load(name)).exports;
  };

  /** Saves what had to be compiled. Where the folder is read-only, each run compiles it again. */
  keep(): void {
    if (!this.hasCompiled) return;
    try {
      const { cache } = this;
      fs.mkdirSync(cache, { recursive: true });
      for (const [name, script] of this.compiled) {
        const draft = path.join(cache, `${name}.${process.pid}.${process.hrtime.bigint()}`);
        fs.writeFileSync(draft, script.createCachedData(), { flush: true });
        fs.renameSync(draft, path.join(cache, name));
      }
    } catch {
      // Only time is lost.
    }
    this.compiled.clear();
  }

  private load(name: string): Module {
    const filename = path.join(this.folder, name);
    const source = `(function(module,require,__filename){${fs.readFileSync(filename, 'utf8')}\n})`;
    const cachedData = this.keptCodeOf(name);
    const script = new vm.Script(source, { filename, ...(cachedData && { cachedData }) });
    if (!cachedData || script.cachedDataRejected) this.compiled.set(name, script);

    const module: Module = { exports: {} };
    (script.runInThisContext() as Wrapper)(module, this.require, filename);
    this.modules.set(name, module);
    return module;
  }

  private keptCodeOf(name: string): Buffer | undefined {
    try {
      return fs.readFileSync(path.join(this.cache, name));
    } catch {
      return undefined;
    }
  }
}
