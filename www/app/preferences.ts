import { setAttributes } from "../board/dom.js";
import type { Game } from "../game/game.js";
import type { SettingsStore } from "../store/settings.js";

/** Keeps the page's look and the game's aids as the settings say. */
export function applySettings(settings: SettingsStore, game: Game): void {
  const root = document.documentElement;
  const tints = document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]');
  const automatic = [...tints].map((meta) => meta.content);
  settings.follow(() => {
    const { theme, language: _, ...aids } = settings.current;
    setAttributes(root, { "data-theme": theme });
    game.update({ aids: { ...game.state.aids, ...aids } });
    // The browser's own bar takes the paper's colour. The page lists light first, then dark.
    for (const [index, meta] of tints.entries()) {
      setAttributes(meta, { content: automatic[{ auto: index, light: 0, dark: 1 }[theme]] });
    }
  });
}
