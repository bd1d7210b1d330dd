/** The app. */
import { startApp } from "./effects/browser/app.js";
import { simulations } from "./simulations.js";

void startApp(document.body, simulations);
