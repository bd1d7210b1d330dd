/** The app. */
import { startApp } from "./effects/browser/app.js";
import { catalogue } from "./simulations.js";

const goofballs = async () => (await import("./goofballs-page.js")).goofballsInPage;

void startApp(
  document.body,
  catalogue.map((entry) => (entry.id === "goofballs" ? { ...entry, load: goofballs } : entry)),
  () => new Worker(new URL("./challenge-worker.js", import.meta.url), { type: "module" }),
);
