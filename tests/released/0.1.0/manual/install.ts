import { mount } from "tickfold/browser";
import { lander } from "tickfold/lander";

mount(document.body, { simulations: [lander] });
