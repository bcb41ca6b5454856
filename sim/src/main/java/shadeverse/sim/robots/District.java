package shadeverse.sim.robots;

import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.world.Place;

/**
 * A part of the map that one force of robots holds.
 *
 * @param lair where its boss waits
 * @param posts where its first robots stand when a game opens, by the names of their kinds
 */
public record District(String name, Plot plot, Place lair, List<Place> posts) {}
