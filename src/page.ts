/** The app. */
import { startApp } from "./effects/browser/app.js";
import { catalogue } from "./simulations.js";

const goofballs = async () => (await import("./goofballs-page.js")).goofballsInPage;

void startApp(
  document.body,
  catalogue.map((entry) => (entry.id === "goofballs" ? { ...entry, load: goofballs } : entry)),
);
