package shadeverse.sim.life;

import java.util.List;
import shadeverse.sim.city.Plot;

/** Roamers that keep to one piece of the map, so that all of them can be passed over when it is far away. */
public record Herd(Plot range, List<Roamer> members) {}
