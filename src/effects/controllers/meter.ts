/** The globals that scripts/meter.js adds to an engine's WebAssembly. */

export interface Meter {
  /** What the engine may still burn. Below 0 it stops, beyond the reach of any `catch`. */
  fuel: number;
  /** Whether it stopped because the machine had no memory to give it. */
  isStarved(): boolean;
}

const globalIn = (exports: object, name: string): WebAssembly.Global => {
  const found: unknown = Reflect.get(exports, name);
  if (found instanceof WebAssembly.Global) return found;
  throw new Error("its engine has no meter");
};

export const meterOf = (exports: object): Meter => {
  const [fuel, isStarved] = [globalIn(exports, "fuel"), globalIn(exports, "isStarved")];
  return {
    get fuel() {
      return Number(fuel.value);
    },
    set fuel(amount) {
      fuel.value = BigInt(amount);
    },
    isStarved: () => isStarved.value !== 0,
  };
};
