import { mount } from "tickfold/browser";
import { vehicles } from "./index.js";

mount(document.body, { simulations: [vehicles] });
