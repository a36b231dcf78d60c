/** Bundles the `ninefold` command into `dist/lib/cli/`, on top of the package's own entries. */
import { chmodSync } from "node:fs";
import { build, type Plugin } from "vite";

/** These hold the wasm, which is not to ship a second time. */
function packageEntries(): Plugin {
  return {
    name: "package-entries",
    enforce: "pre",
    resolveId(source) {
      const entry = /^\.\.\/api\/(core|tutor|variants|photo)\.js$/.exec(source)?.[1];
      return entry ? { id: `../${entry}.js`, external: "absolute" } : undefined;
    },
  };
}

export async function bundleCommand(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true },
    plugins: [packageEntries()],
    build: {
      ssr: true,
      outDir: "dist/lib/cli",
      target: "node20",
      license: { fileName: "third-party-licences.md" },
      rolldownOptions: {
        input: { ninefold: "www/cli/main.ts", worker: "www/cli/worker.ts" },
        output: { minify: true, chunkFileNames: "shared-[name].js" },
        makeAbsoluteExternalsRelative: false,
      },
    },
  });
  chmodSync("dist/lib/cli/ninefold.js", 0o755);
}
