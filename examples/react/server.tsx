import { renderToString } from "react-dom/server";
import { App } from "./app.js";

export function renderPage(): string {
  return `<!doctype html><html lang="en"><title>Sudoku in React</title>
<main id="app">${renderToString(<App />)}</main>
<script type="module" src="client.js"></script>`;
}
