/** A part of the page could not be fetched. Asking for it again may work. */
export class LoadError extends Error {
  override readonly name = "LoadError";
}

/**
 * Loads a module on first use, and tries afresh after a failure. The retry cannot reach a
 * dependency that failed: only a reload can, so the page offers one if the retry fails too.
 */
export function lazy<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  let failedUrl: string | undefined;
  let retries = 0;

  return () => {
    // Chromium remembers that a URL failed and never fetches it again, so the URL must differ.
    loading ??= (
      failedUrl ? import(/* @vite-ignore */ `${failedUrl}?retry=${++retries}`) : load()
    ).catch((cause: unknown) => {
      loading = undefined;
      failedUrl ??= /https?:\S+\.js/.exec(String(cause))?.[0];
      throw new LoadError("A module failed to load.", { cause });
    });
    return loading;
  };
}
