import RAPIER from "@dimforge/rapier2d-compat";
import { makeBrain, wallsOf } from "./brain.js";

await RAPIER.init();
const { ActiveEvents, ColliderDesc, EventQueue, RigidBodyDesc, World } = RAPIER;

/** Collision groups: the high half is what a collider is, the low half what it meets. */
const SOLID = 0x0001_0003;
const SENSOR = 0x0002_0001;

/** A World on Rapier. Each robot has a sensor collider, whose events keep a list of its neighbours. */
export const onRapier = (world) => {
  const { entities, settings } = world;
  const brain = makeBrain(world);
  const physics = new World({ x: 0, y: 0 });
  physics.timestep = 1;
  physics.lengthUnit = 30;
  physics.numSolverIterations = 1;
  const events = new EventQueue(true);
  const [solids, sensors] = [new Map(), new Map()];

  const bodies = entities.map(({ id, x, y, radius, hx, hy, speed, frozen }) => {
    const kind = frozen ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic().setCanSleep(false);
    const body = physics.createRigidBody(
      kind
        .setTranslation(x, y)
        .setLinvel(hx * speed, hy * speed)
        .lockRotations(),
    );
    const solid = ColliderDesc.ball(radius).setRestitution(1).setFriction(0);
    solids.set(physics.createCollider(solid.setCollisionGroups(SOLID), body).handle, id);
    const sensor = ColliderDesc.ball(settings.distressRange - radius)
      .setSensor(true)
      .setDensity(0)
      .setCollisionGroups(SENSOR)
      .setActiveEvents(ActiveEvents.COLLISION_EVENTS);
    if (!frozen) sensors.set(physics.createCollider(sensor, body).handle, id);
    return body;
  });
  for (const [x, y, width, height] of wallsOf(settings)) {
    const slab = ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x, y);
    physics.createCollider(slab.setRestitution(1).setFriction(0).setCollisionGroups(0x0001_0001));
  }

  const neighbours = entities.map(() => []);
  const note = (a, b, isEntering) => {
    const list = neighbours[sensors.get(a) ?? sensors.get(b)];
    const other = solids.get(a) ?? solids.get(b);
    if (isEntering) list.push(other);
    else list.splice(list.indexOf(other), 1);
  };

  const tick = () => {
    bodies.forEach(
      (body, id) => brain.frozen[id] || brain.place(id, body.translation(), body.linvel()),
    );
    bodies.forEach((body, id) => {
      const velocity = brain.frozen[id]
        ? null
        : brain.think(id, neighbours[id], neighbours[id].length);
      if (velocity !== null) body.setLinvel(velocity, false);
    });
    physics.step(events);
    events.drainCollisionEvents(note);
  };
  return { tick };
};
