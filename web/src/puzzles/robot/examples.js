import { gridOf } from "../grid.js";

const room = (/** @type {string} */ rows) => gridOf("robot", rows);

export const examples = {
  living_room: room(`
    ..*....xx..*
    .xxx........
    .x.....xx...
    .x.o...xx.*.
    ............
    *...xxx...x.
    ....xxx.*.x.
    ..*.......x*`),
  three_spots: room(`
    .......
    .o...*.
    .......
    .*...*.
    .......`),
  nearest_loses: room(`
    ...........
    *..o.*....*
    ...........`),
  behind_a_wall: room(`
    ....x...
    ..o.x*..
    ....x...
    ....x...
    .......*`),
  cut_off: room(`
    ......x..
    .o..*.x.*
    .......x.
    ..*.....x`),
  dead_ends: room(`
    *x*x*x*
    .x.x.x.
    ...o...
    .xxx.x.
    ..*x*x*`),
  dust_storm: room(`
    *..*....x..**...*.
    ..**..*.x...*.....
    .x...........xx..*
    .x.*..***..*.xx...
    .x....***.......*.
    ...*....o...*.....
    *...xxx....**..x.*
    ..*....*.......x..
    .*...*....*.*..x*.`),
};
