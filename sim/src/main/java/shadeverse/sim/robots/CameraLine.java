package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.hero.HeroState;

/** Where things stand in a player's picture, as far as the rules can tell from the way that he looks. */
public final class CameraLine {
    /** The camera is about this far behind him. */
    public static final float BEHIND = 5;

    /** What is this far {@link #aside} overlaps neither him nor the robot that he is hitting. */
    public static final float CLEAR = 1.6f;

    /** And what is further aside than this is at the edge of the picture, or beyond. */
    public static final float EDGE = 3.8f;

    private CameraLine() {}

    /** How far to his right a point seems to be, in metres at his own distance from the camera. */
    public static float aside(HeroState player, Vector3 aim, Vector3 point) {
        float east = point.x - player.position.x;
        float south = point.z - player.position.z;
        float ahead = east * aim.x + south * aim.z;
        return (south * aim.x - east * aim.z) * BEHIND / (BEHIND + Math.max(0, ahead));
    }
}
