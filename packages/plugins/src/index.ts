export { applyPlugins, type Original } from './apply.ts';
export { PluginFailure } from './host.ts';
export { loadPlugins, Plugins } from './plugins.ts';
