package shadeverse.sim.harbor;

import shadeverse.sim.city.Building;

/**
 * A building of the harbor: a timber podium, and storeys of different ages stacked off-centre on it.
 *
 * @param neon the colour that it is lit in
 */
public record Tower(Building body, int neon) {}
