import languages from "#messages/languages";
import page from "#messages/page";
import say from "#messages/settings";
import { button, make } from "../../board/dom.js";
import type { PageHost } from "../page-host.js";

/** Each language is listed under its own name, so that it can be found from any other. */
export function openLanguages({ openPanel, settings, t }: PageHost): void {
  const { body, close } = openPanel({ title: page.language(), name: "language", keeps: "nothing" });
  const choice = (tag: string, name: string): HTMLElement => {
    const choose = (): void => {
      close();
      settings.change({ language: tag });
    };
    const isChosen = String(settings.current.language === tag);
    return button(name, choose, { lang: tag !== "auto" && tag, "aria-pressed": isChosen });
  };
  const named = [{ tag: "en", name: "English" }, ...languages].map(({ tag, name }) =>
    choice(tag, name),
  );
  body.append(
    make("div", { class: "choices" }, choice("auto", t(say.automatic())), ...named),
    make("p", { class: "aside" }, t(say.modelMade())),
  );
}
