/** The app. */
import { startApp } from "./effects/browser/app.js";
import { catalogue } from "./simulations.js";

void startApp(document.body, catalogue);
