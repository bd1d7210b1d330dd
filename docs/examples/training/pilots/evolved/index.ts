import type { Observation } from "tickfold/lander";
import { decide } from "./policy.js";
import weights from "./weights.json" with { type: "json" };

export const act = (observation: Observation) => decide(weights, observation);
