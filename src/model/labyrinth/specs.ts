/** How the course's tests describe their players. */
import * as c from "../codec.js";

export const Name = c.refined(c.string, "a name of 1 to 20 letters and digits", (text) =>
  /^[a-zA-Z0-9]{1,20}$/.test(text),
);

export const StrategyName = c.choice("Riemann", "Euclid");
export type StrategyName = c.TypeOf<typeof StrategyName>;

const Method = c.choice("setUp", "takeTurn", "win");

export const GoodSpec = c.tuple(Name, StrategyName);

/** With a method, the player throws in it. With a count too, it loops for ever in that call of it. */
const specWith = (name: c.Decoder<string>) =>
  c.union(
    c.tuple(name, StrategyName),
    c.tuple(name, StrategyName, Method),
    // The course says 1 to 7, and its own tests go up to 300.
    c.tuple(name, StrategyName, Method, c.integer(1)),
  );

export const Spec = specWith(Name);
export type Spec = c.TypeOf<typeof Spec>;

/** A client may offer any name. It is for the server to turn a bad one down. */
export const ClientSpec = specWith(c.string);
