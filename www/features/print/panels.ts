/** The two panels share most of their code, so they load as one. */
export { openPrint } from "./panel.js";
export { openWorksheets } from "./worksheets/panel.js";
