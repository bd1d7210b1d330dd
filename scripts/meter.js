// Rewrites an engine's WebAssembly so that it counts its own work. The count is the same on every
// machine, which lets it stand in for a clock. src/effects/controllers/meter.ts reads it.
import {
  BinaryReader,
  BinaryReaderState as State,
  ExternalKind,
  OperatorCode as Op,
  SectionCode,
} from "wasmparser/dist/cjs/WasmParser.js";

const [I32, I64, NO_RESULT, MUTABLE] = [0x7f, 0x7e, 0x40, 1];
/** 2^48 − 1, which is plenty for an engine to start on. */
const FULL_TANK = [0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x3f];
const MINUS_ONE = 0x7f;

/** With these weights, very different programs burn fuel at much the same rate. */
const COST = { call: 2, loopTurn: 1, log2BytesPerUnit: 5 };

const unsigned = (n) => (n < 0x80 ? [n] : [(n & 0x7f) | 0x80, ...unsigned(n >>> 7)]);
const afterNumber = (bytes, at) => (bytes[at] & 0x80 ? afterNumber(bytes, at + 1) : at + 1);
const joined = (parts) => Buffer.concat(parts.map((part) => Uint8Array.from(part)));
const sized = (bytes) => joined([unsigned(bytes.length), bytes]);

/** The code that goes in at each kind of place. Its globals come after the module's own. */
const probesFor = (globals, alarm) => {
  const [fuel, isStarved, nestingLeft, scratch] = [0, 1, 2, 3].map((at) => unsigned(globals + at));
  const [get, set] = [Op.global_get, Op.global_set].map((op) => (global) => [op, ...global]);
  const burn = (...amount) => [...get(fuel), ...amount, Op.i64_sub, ...set(fuel)];
  const thenTrap = (...lastAct) => [Op.if, NO_RESULT, ...lastAct, Op.unreachable, Op.end];
  const keepingTop = (...code) => [...set(scratch), ...code, ...get(scratch)];
  const ifEmpty = [...get(fuel), Op.i64_const, 0, Op.i64_lt_s];
  const bulkCost = [Op.i32_const, COST.log2BytesPerUnit, Op.i32_shr_u, Op.i64_extend_i32_u];
  const ifRefused = [...get(scratch), Op.i32_const, MINUS_ONE, Op.i32_eq];
  const nest = (op) => [...get(nestingLeft), Op.i32_const, 1, op, ...set(nestingLeft)];
  return {
    enter: [...nest(Op.i32_sub), ...get(nestingLeft), Op.i32_eqz, ...thenTrap()],
    leave: nest(Op.i32_add),
    call: burn(Op.i64_const, COST.call),
    loop: [
      ...burn(Op.i64_const, COST.loopTurn),
      ...ifEmpty,
      ...thenTrap(Op.call, ...unsigned(alarm)),
    ],
    bulk: keepingTop(...burn(...get(scratch), ...bulkCost)),
    grown: keepingTop(...ifRefused, ...thenTrap(Op.i32_const, 1, ...set(isStarved))),
  };
};

/** Where each section and function lies, and where in each function a probe belongs. */
const surveyOf = (bytes, interpreter) => {
  const reader = new BinaryReader();
  reader.setData(Uint8Array.from(bytes).buffer, 0, bytes.length);
  const [sections, bodies, imports] = [[], [], []];
  let [globals, interpreterIndex] = [0, -1];
  for (let start = 0; reader.read(); start = reader.position) {
    const { state, result, position: end } = reader;
    if (state === State.ERROR) throw reader.error;
    if (state === State.BEGIN_SECTION) sections.push({ id: result.id, start, content: end });
    if (state === State.END_SECTION) sections.at(-1).end = end;
    if (state === State.BEGIN_GLOBAL_SECTION_ENTRY) globals++;
    if (state === State.IMPORT_SECTION_ENTRY) {
      if (result.kind === ExternalKind.Global) globals++;
      if (result.kind === ExternalKind.Function) imports.push(String(Buffer.from(result.field)));
    }
    if (state === State.EXPORT_SECTION_ENTRY && String(Buffer.from(result.field)) === interpreter)
      interpreterIndex = result.index;
    if (state === State.BEGIN_FUNCTION_BODY) {
      const sizeAt = bodies.length === 0 ? afterNumber(bytes, start) : start;
      bodies.push({ start: afterNumber(bytes, sizeAt), probes: [[end, "call"]] });
    }
    if (state === State.END_FUNCTION_BODY) bodies.at(-1).end = end;
    if (state !== State.CODE_OPERATOR) continue;
    const { probes } = bodies.at(-1);
    if (result.code === Op.loop) probes.push([end, "loop"]);
    if (result.code === Op.call && result.funcIndex === interpreterIndex)
      probes.push([start, "enter"], [end, "leave"]);
    if (result.code === Op.memory_grow) probes.push([end, "grown"]);
    if ([Op.memory_copy, Op.memory_fill].includes(result.code)) probes.push([start, "bulk"]);
  }
  return { sections, bodies, imports, globals };
};

/**
 * The module with three more exports. `fuel` goes down with each call, turn of a loop and block of
 * bytes copied; below 0, the module calls its import `alarm` and traps. `isStarved` becomes 1, before
 * a trap, if the machine refuses it more memory. `nestingLeft` is 1 lower inside each call of the
 * export `interpreter`, if one is named, and the module traps when that leaves 0.
 */
export const metered = (bytes, { alarm, interpreter }) => {
  const { sections, bodies, imports, globals } = surveyOf(bytes, interpreter);
  if (!imports.includes(alarm)) throw new Error(`The engine no longer imports ${alarm}.`);
  const code = probesFor(globals, imports.indexOf(alarm));

  const withProbes = ({ start, end, probes }) => {
    const ends = [...probes, [end]];
    const parts = ends.flatMap(([at, kind], index) => [
      bytes.subarray(ends[index - 1]?.[0] ?? start, at),
      code[kind] ?? [],
    ]);
    return sized(joined(parts));
  };
  const withItems = ({ content, end }, items) => {
    const first = afterNumber(bytes, content);
    const count = bytes.subarray(content, first).reduceRight((n, b) => n * 0x80 + (b & 0x7f), 0);
    return [unsigned(count + items.length), bytes.subarray(first, end), ...items];
  };
  const zero = [I32, MUTABLE, Op.i32_const, 0, Op.end];
  const exported = (name, at) =>
    joined([sized(Buffer.from(name)), [ExternalKind.Global], unsigned(globals + at)]);
  const rewrite = {
    [SectionCode.Global]: (section) =>
      withItems(section, [[I64, MUTABLE, Op.i64_const, ...FULL_TANK, Op.end], zero, zero, zero]),
    [SectionCode.Export]: (section) =>
      withItems(section, ["fuel", "isStarved", "nestingLeft"].map(exported)),
    [SectionCode.Code]: () => [unsigned(bodies.length), ...bodies.map(withProbes)],
  };
  return joined([
    bytes.subarray(0, sections[0].start),
    ...sections.map((section) =>
      section.id in rewrite
        ? joined([[section.id], sized(joined(rewrite[section.id](section)))])
        : bytes.subarray(section.start, section.end),
    ),
  ]);
};
