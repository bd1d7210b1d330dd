import { contactsIn, NO_CONTACT, touches, type Contact } from "../../model/goofballs/contacts.js";
import { DEBRIS_TICKS } from "../../model/goofballs/world.js";
import type { Debris, Goofball, Kind, LiveGoofball, World } from "../../model/goofballs/world.js";
import { unselectUnlessUnderMouse } from "./mouse.js";

/** A DAGR or another goofball destroys any goofball. A SAGR destroys only a Round one. */
const destroyerOf = (goofball: Goofball, contact: Contact): Kind | null => {
  if (touches(contact, "DAGR")) return "DAGR";
  if (touches(contact, "goofball")) return "goofball";
  return touches(contact, "SAGR") && !goofball.stealthy ? "SAGR" : null;
};

/** A damaged Stealth Goofball becomes a Round one, which may no longer be under the mouse. */
const damage = (goofball: LiveGoofball, { mouse }: World): LiveGoofball =>
  unselectUnlessUnderMouse({ ...goofball, stealthy: false }, mouse);

/** Damages and destroys whatever is in contact. All contacts are found before any takes effect. */
export const explode = (world: World): World => {
  const contacts = contactsIn(world);
  const goofballs: LiveGoofball[] = [];
  const debris: Debris[] = [...world.debris];
  world.goofballs.forEach((goofball, index) => {
    const contact = contacts.goofballs[index];
    const by = destroyerOf(goofball, contact);
    if (by !== null) debris.push({ id: goofball.id, x: goofball.x, y: goofball.y, by, age: 0 });
    else goofballs.push(touches(contact, "SAGR") ? damage(goofball, world) : goofball);
  });
  const robots = world.robots.filter((_, index) => contacts.robots[index] === NO_CONTACT);
  return { ...world, goofballs, robots, debris };
};

export const ageDebris = (world: World): World => ({
  ...world,
  debris: world.debris
    .map(({ id, x, y, by, age }) => ({ id, x, y, by, age: age + 1 }))
    .filter(({ age }) => age < DEBRIS_TICKS),
});
