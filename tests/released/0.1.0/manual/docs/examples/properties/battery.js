// True: the battery never leaves its range.
export default (world) => world.battery >= 0 && world.battery <= 100;
