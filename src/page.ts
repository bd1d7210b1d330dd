/** The app. */
import { startApp } from "./effects/browser/app.js";
import { simulations } from "./index.js";

void startApp(document.body, simulations);
