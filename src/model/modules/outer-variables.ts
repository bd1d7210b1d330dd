/** Finds a sketch's variables that change outside its state, where no rewind or replay can reach. */
import { parse, type AnyNode, type Node } from "acorn";
import { ancestor } from "acorn-walk";
import { placesIn } from "./places.js";
import type { CompiledModule } from "./source.js";

const rootName = (node: AnyNode): string | undefined => {
  if (node.type === "MemberExpression") return rootName(node.object);
  return node.type === "Identifier" ? node.name : undefined;
};

/** A note for the first such change. The compiler has given each inner variable a name of its own. */
export const outerVariableNotes = (module: CompiledModule): readonly string[] => {
  if (!/\bsketch\(/.test(module.code)) return [];
  const tree = parse(module.code, { ecmaVersion: "latest", sourceType: "module", locations: true });
  const outer = tree.body.flatMap((statement) =>
    statement.type === "VariableDeclaration"
      ? statement.declarations.map(({ id }) => rootName(id))
      : [],
  );
  const places = placesIn(module);
  const notes: string[] = [];
  const note = (target: AnyNode, above: readonly Node[]): void => {
    const [name, { line = 1, column = 0 } = {}] = [rootName(target), target.loc?.start];
    const isInFunction = above.some(({ type }) => type.includes("Function"));
    const place = name && isInFunction && outer.includes(name) && places.at(line, column + 1);
    if (place)
      notes.push(
        `${place}: ${name} is changed here but is not in the state, so a rewind or a replay ` +
          "will not bring it back; move it into init",
      );
  };
  ancestor(tree, {
    AssignmentExpression: ({ left }, _, above) => note(left, above),
    UpdateExpression: ({ argument }, _, above) => note(argument, above),
  });
  return notes.slice(0, 1);
};
