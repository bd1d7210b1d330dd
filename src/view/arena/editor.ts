/** The scene editor's handles and its panel. All that the pointer can do, the panel can too. */
import * as O from "fp-ts/lib/Option.js";
import { memberOf, type Flaw, type Member } from "../../model/arena/cast.js";
import { castIn, flawIn, isWall, type Draft } from "../../model/arena/draft.js";
import { ENTITY_TYPES, TYPE_TABLE } from "../../model/arena/entity-types.js";
import { directionOf, isFixture, nameOf } from "../../model/arena/entity.js";
import { endsOf } from "../../model/arena/geometry.js";
import type { Settings, Wall } from "../../model/arena/scenario.js";
import {
  HANDLE_RADIUS,
  handlePlace,
  type Editor,
  type Handle,
  type Measure,
  type Ui,
  type UiEvent,
} from "../../model/arena/ui.js";
import type { World } from "../../model/arena/world.js";
import type { Point } from "../../model/maths.js";
import type { Intent } from "../../model/presentation.js";
import { capitalised, grouped, rounded } from "../../model/words.js";
import { h, svg, type Target, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { button, note, row, section, swatch } from "../widgets.js";
import { figure, type Drawn } from "./bodies.js";
import { wallFigure, wallsPath } from "./walls.js";

/** A node that may send the arena's own events. */
export type UiNode = VNode<Intent<UiEvent>>;

export const send = (event: UiEvent): Intent<UiEvent> => ({ type: "ui", event });

export const draftBodies = (editor: Editor, settings: Settings): (Drawn & { id: number })[] =>
  castIn(editor.draft, settings).map(({ type, x, y, radius, heading, frozen }, id) => {
    const { x: hx, y: hy } = directionOf(heading);
    return { id, type, x, y, radius, hx, hy, frozen };
  });

const outline = ({ x, y, radius }: Member, hue: "ink" | "red"): VNode =>
  svg("circle", {
    cx: x,
    cy: y,
    r: radius + 4,
    fill: "none",
    stroke: colour(hue),
    "stroke-width": 2,
    "stroke-dasharray": "5 4",
  });

const handle = ({ x, y }: Point, which?: Handle): VNode => {
  const look = { fill: colour("paper"), stroke: colour("ink"), "stroke-width": 2, cursor: "grab" };
  const size = HANDLE_RADIUS - 3;
  return which === "resize"
    ? svg("rect", { x: x - size, y: y - size, width: 2 * size, height: 2 * size, ...look })
    : svg("circle", { cx: x, cy: y, r: size + 1, ...look });
};

/** The selected wall, or the selected body with nothing left out. */
const selectedIn = ({ draft, selected }: Editor, settings: Settings): Member | Wall | null => {
  const piece = selected === null ? null : draft[selected];
  return piece === null || isWall(piece) ? piece : memberOf(piece, settings);
};

const marksOn = (piece: Member | Wall): (VNode | false)[] =>
  isWall(piece)
    ? [wallsPath([piece], 6, "blue"), ...endsOf(piece).map((end) => handle(end))]
    : [
        outline(piece, "ink"),
        handle(handlePlace(piece, "resize"), "resize"),
        !isFixture(piece) && handle(handlePlace(piece, "turn")),
      ];

export const handles = (editor: Editor, settings: Settings): VNode => {
  const flaw = flawIn(editor.draft, settings);
  const chosen = selectedIn(editor, settings);
  return svg("g", {}, [
    ...(chosen === null ? [] : marksOn(chosen)),
    O.isSome(flaw) && outline(castIn(editor.draft, settings)[flaw.value.index], "red"),
  ]);
};

/** A list longer than this is of no use to choose from, and slow to draw. */
const MOST_LISTED = 500;

const chooser = (draft: Draft, selected: number | null): UiNode => {
  const option = (index: number | null, label: string): VNode =>
    h("option", { props: { value: `${index ?? ""}`, selected: index === selected } }, label);
  const firstWall = draft.findIndex(isWall);
  const listed = draft.flatMap((piece, id) =>
    id < MOST_LISTED || id === selected
      ? [option(id, isWall(piece) ? `Wall ${id - firstWall}` : nameOf({ type: piece.type, id }))]
      : [],
  );
  const change = ({ value }: Target): Intent<UiEvent> =>
    send({ type: "select", index: value === "" ? null : Number(value) });
  return h("label.field", {}, [
    h("span", {}, "Body or wall"),
    h("select", { emit: { change } }, [option(null, "None"), ...listed]),
  ]);
};

const properties = (piece: Member | Wall, { selected, typing }: Editor): UiNode[] => {
  const number = (label: string, measure: Measure, value: number, decimals = 1): UiNode => {
    const typed = typing?.measure === measure ? typing : null;
    const error = typed?.error ?? null;
    // The key gives each body fields of its own, so that one's text is never taken for another's.
    return h("label.field", { key: `${selected}-${measure}` }, [
      h("span", {}, label),
      h("input", {
        attrs: { type: "number", step: "any", ...(error !== null && { "aria-invalid": "true" }) },
        props: { value: typed?.text ?? rounded(value, decimals) },
        emit: { input: (target) => send({ type: "type", measure, text: target.value }) },
      }),
      error !== null && h("p.error", { attrs: { role: "alert" } }, `${capitalised(error)}.`),
    ]);
  };
  const others = isWall(piece)
    ? [number("To x", "toX", piece.toX), number("To y", "toY", piece.toY)]
    : [
        ...(isFixture(piece) ? [] : [number("Heading", "heading", piece.heading)]),
        number("Radius", "radius", piece.radius),
        ...(isFixture(piece) || piece.frozen
          ? []
          : [number("Starting speed", "speed", piece.speed, 3)]),
      ];
  return [
    number("x", "x", piece.x),
    number("y", "y", piece.y),
    ...others,
    row([
      !isWall(piece) &&
        piece.type === "robot" &&
        button("Frozen", send({ type: "toggleFrozen" }), { pressed: piece.frozen }),
      button("Delete", send({ type: "delete" }), { keys: "Delete Backspace" }),
    ]),
  ];
};

const complaint = (cast: readonly Member[], { index, cause, other }: Flaw): VNode => {
  const name = (id: number): string => nameOf({ type: cast[id].type, id });
  const plain = other === undefined ? cause : `it overlaps ${name(other)}`;
  return h("p.error", { attrs: { role: "alert" } }, `${name(index)}: ${plain}.`);
};

/** The ways into the editor. */
export const editorButtons = ({ built }: Ui): readonly UiNode[] => [
  button("Edit scene", send({ type: "edit" })),
  ...(built === null || built.isPlayed
    ? []
    : [button("Back to your scene", send({ type: "returnToBuilt" }))]),
];

export const editorPanel = (editor: Editor, { settings, tick }: World): readonly UiNode[] => {
  const cast = castIn(editor.draft, settings);
  const flaw = flawIn(editor.draft, settings);
  const chosen = selectedIn(editor, settings);
  const disabled = O.isSome(flaw) || Boolean(editor.typing?.error);
  return [
    section("Scene editor", [
      note("Drag a body to move it, its round handle to turn it and its square one to resize it."),
      note("Drag across the floor to draw a wall. Drag a wall, or one of its ends, to move it."),
      // The button that opened the editor has gone, so the focus comes here.
      h("div.row", { attrs: { "data-takes-focus": true } }, [
        button("Play this scene", send({ type: "apply" }), { primary: true, disabled }),
        button("Save scenario", { type: "press", button: "saveScenario" }, { disabled }),
      ]),
      row([
        button("Undo", send({ type: "undo" }), {
          disabled: editor.undo.length === 0,
          keys: "Control+Z Meta+Z",
        }),
        button("Redo", send({ type: "redo" }), {
          disabled: editor.redo.length === 0,
          keys: "Control+Y Control+Shift+Z Meta+Shift+Z",
        }),
        button("Clear", send({ type: "clear" }), { disabled: editor.draft.length === 0 }),
        button("Cancel", send({ type: "cancel" }), { keys: "Escape" }),
        tick > 0 &&
          button(`Take the bodies from tick ${grouped(tick)}`, send({ type: "takePositions" })),
      ]),
      O.isSome(flaw) && complaint(cast, flaw.value),
    ]),
    section("Add", [
      row([
        ...ENTITY_TYPES.map((kind) =>
          button([swatch(figure(kind), 10), TYPE_TABLE[kind].name], send({ type: "add", kind }), {
            disabled: kind === "player" && cast.some(({ type }) => type === "player"),
          }),
        ),
        button([swatch(wallFigure(), 10), "Wall"], send({ type: "add", kind: "wall" })),
      ]),
    ]),
    section("Selected", [
      chooser(editor.draft, editor.selected),
      ...(chosen === null ? [] : properties(chosen, editor)),
    ]),
  ];
};
