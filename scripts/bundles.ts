/** Writes `dist/`: the package, the site and the single file. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Alias, build, type InlineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { SHARE_ACTION } from "../www/worker/sharing.js";
import { typeScript } from "./checks.js";
import { bundleCommand } from "./command.js";
import { elementManifest } from "./element-manifest.js";
import { BUNDLER_TARGET as TARGET } from "./floor/browsers.js";
import { languageScripts } from "./messages.js";
import { noHtmlEntities } from "./no-html-entities.js";
import { announce } from "./shell.js";

const COMMON = {
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  plugins: [noHtmlEntities()],
  worker: { plugins: () => [noHtmlEntities()] },
} satisfies InlineConfig;

/** The notices of the libraries that are bundled in. */
const LICENCES = { fileName: "third-party-licences.md" };

/** The plain scripts, by the name of each one's file. */
const SCRIPTS = {
  embed: "www/element/index.ts",
  play: "www/element/play/index.ts",
  "play-variants": "www/element/play/variants.ts",
};

/** The tutor's wasm has all of the core's in it, so a script that holds the one can do without the other. */
const TUTOR_FOR_CORE: Alias = {
  find: "../../build/wasm/core",
  replacement: resolve("build/wasm/tutor"),
};

export async function bundlePackage(): Promise<void> {
  announce("Bundling the package into dist/lib");
  rmSync("dist/lib", { recursive: true, force: true });
  const output = { outDir: "dist/lib", emptyOutDir: false, target: TARGET };
  const entry = {
    core: "www/api/core.ts",
    text: "www/formats/index.ts",
    tutor: "www/api/tutor.ts",
    variants: "www/api/variants.ts",
    photo: "www/api/photo.ts",
    element: "www/element/index.ts",
    react: "www/element/react.ts",
    "play-variants-module": "www/element/play/variants.ts",
    "play-module": "www/element/play/index.ts",
  };
  await build({
    ...COMMON,
    build: {
      ...output,
      license: LICENCES,
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { minify: true, chunkFileNames: "shared-[name].js" } },
    },
  });
  await bundleScripts("dist/lib");
  await bundleCommand();
  writeFileSync("dist/lib/custom-elements.json", JSON.stringify(elementManifest(), null, 2));
  typeScript("--project", "tsconfig.lib.json");
}

/** The plain scripts, and a script for each language. None leaves a global behind. */
async function bundleScripts(
  outDir: string,
  alias: Alias[] = [],
  more: Readonly<Record<string, string>> = {},
): Promise<void> {
  const languages = Object.entries(languageScripts()).map(
    ([tag, input]) => [`languages/${tag}`, input] as const,
  );
  for (const [name, input] of [...Object.entries({ ...SCRIPTS, ...more }), ...languages]) {
    await build({
      ...COMMON,
      resolve: { alias: name.startsWith("play") ? [...alias, TUTOR_FOR_CORE] : alias },
      build: {
        outDir,
        emptyOutDir: false,
        target: TARGET,
        modulePreload: false,
        // Sizes have budgets of their own.
        chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
        rolldownOptions: {
          input,
          // A feature's lazy parts are bundled in, so the helper that would locate them never runs.
          transform: { define: { "import.meta": "{}" } },
          output: { format: "iife", entryFileNames: `${name}.js` },
        },
      },
      plugins: [asciiOnly()],
    });
  }
}

/** The site has the scripts beside it, for Embed this. A test may swap modules with `alias`. */
export async function bundleSite(outDir = "dist/site", alias: Alias[] = []): Promise<void> {
  announce(`Bundling the site into ${outDir}`);
  rmSync(outDir, { recursive: true, force: true });
  await bundleScripts(outDir, alias, { "share-target": "www/worker/share-target.ts" });
  await build({
    ...COMMON,
    mode: "site",
    base: "./",
    publicDir: "www/public",
    resolve: { alias },
    build: {
      outDir,
      emptyOutDir: false,
      license: LICENCES,
      target: TARGET,
      modulePreload: false,
      assetsInlineLimit: 0,
    },
    plugins: [...COMMON.plugins, offline()],
  });
}

export async function bundleSingleFile(): Promise<void> {
  announce("Bundling the single file dist/ninefold.html");
  await build({
    ...COMMON,
    mode: "single-file",
    // From a disk, only a classic worker made from a blob can start.
    resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
    build: { outDir: "build/single-file", target: TARGET, modulePreload: false },
    plugins: [...COMMON.plugins, viteSingleFile()],
  });
  const icon = readFileSync("www/app/icon.svg", "base64");
  const html = readFileSync("build/single-file/index.html", "utf8");
  const inlineIcon = `href="data:image/svg+xml;base64,${icon}"`;
  writeFileSync("dist/ninefold.html", html.replace(/href="[^"]*icon[^"]*\.svg"/, inlineIcon));
}

/** A classic script is decoded with its host page's character set, which may not be UTF-8. */
function asciiOnly(): Plugin {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return {
    name: "ascii-only",
    generateBundle(_, files) {
      for (const file of Object.values(files)) {
        if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
      }
    },
  };
}

function offline(): Plugin[] {
  const icon = (size: number, purpose: string) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return VitePWA({
    injectRegister: false,
    registerType: "prompt",
    includeManifestIcons: false,
    manifest: {
      name: "Ninefold: Sudoku solver",
      short_name: "Ninefold",
      description: "Solve any Sudoku at once, get hints, or watch backtracking at work.",
      theme_color: "#fffefb",
      background_color: "#fffefb",
      share_target: {
        action: SHARE_ACTION,
        method: "POST",
        enctype: "multipart/form-data",
        params: {
          text: "text",
          url: "url",
          files: [{ name: "files", accept: ["image/*", "text/*"] }],
        },
      },
      icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    },
    workbox: {
      globPatterns: ["**/*.{html,js,css,svg,png}"],
      // Only a site owner who embeds a variant needs it, and it is as large as all the rest.
      globIgnores: ["play-variants.js"],
      ignoreURLParametersMatching: [/./],
      importScripts: ["share-target.js"],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      mode: "production",
      // Either would reach into another copy of the site in a folder below this one.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
    },
  });
}
