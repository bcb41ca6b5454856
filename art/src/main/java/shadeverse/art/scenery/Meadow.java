package shadeverse.art.scenery;

import shadeverse.sim.city.Plot;

/**
 * Ground on which blades of grass grow. Only the meadow nearest the camera is drawn, so two should lie 150 m apart.
 *
 * @param cell the metres between the points at which the three functions are asked
 * @param bladeHeight of the tallest blades, in metres
 * @param ground the height of the ground
 * @param growth from 0 where the ground is bare to 1 where the grass is tallest
 * @param colour of the ground, from which the blades take theirs
 */
public record Meadow(Plot plot, float cell, float bladeHeight, Field ground, Field growth, Colours colour) {
    /** A number for each point of the map. */
    public interface Field {
        float at(float x, float z);
    }

    /** A colour, written 0xRRGGBB, for each point of the map. */
    public interface Colours {
        int at(float x, float z);
    }
}
