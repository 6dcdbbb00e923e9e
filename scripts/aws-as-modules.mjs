// The AWS SDK loads its parts with import(), and a CommonJS file that is split off that way keeps none of its named
// exports. Its packages ship the same files as ES modules, so this esbuild plugin takes those.
export const awsAsModules = {
  name: 'aws-as-modules',
  setup(build) {
    build.onResolve({ filter: /^@(aws-sdk|smithy)\// }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === awsAsModules.name) return undefined;
      const found = await build.resolve(path, { kind, resolveDir, pluginData: awsAsModules.name });
      return { ...found, path: found.path.replace(/([\\/])dist-cjs(?=[\\/])/, '$1dist-es') };
    });
  },
};
