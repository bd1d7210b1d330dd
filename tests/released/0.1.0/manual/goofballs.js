import * as g from "tickfold/goofballs";

const world = g.makeWorld([g.makeStealthGoofball(100, 100, 5, 3)], [g.makeSAGR(110, 100, 0, 0)]);
const next = g.worldAfterTick(g.worldAfterKeyEvent(world, " "));
console.log(next.goofballs[0]); // x: 105, y: 103, stealthy: false
