package shadeverse.view.hero;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.sim.hero.HeroState;
import shadeverse.view.camera.Camera;
import shadeverse.view.scenery.Sight;

/** How much of the frame's time a hero is given: all that it takes for the played one, and little for the other. */
final class Presence {
    /** Below this scale the plain body is within about a pixel of the fine one. */
    private static final float FINE_PIXELS_PER_METRE = 170;

    private static final float PARTNER_FINE_PIXELS_PER_METRE = 230;

    /** How far cloth and limbs may be from the hips. */
    private static final float REACH = 1.8f;

    /** A partner's pose may stand this much longer for each metre beyond this distance. */
    private static final float NEAR = 8;

    private static final float WAIT_PER_METRE = 0.003f;
    static final float LONGEST_WAIT = 0.1f;

    /** Metres from the line of sight to the played hero at which a partner begins to fade, and is faintest. */
    private static final float CLEAR_OF_SIGHT = 1.1f;

    private static final float IN_SIGHT = 0.55f;
    private static final float FAINTEST = 0.22f;
    private static final float REPLAY = 0.6f;

    /** An outline traced for an eye this far off moves by under a millimetre, and by about four. */
    private static final float CLOSE_RADIANS = 0.1f;

    private static final float LOOSE_RADIANS = 0.28f;

    /** How far a bone may turn to the eye before the outline is searched for again. */
    float staleRadians;

    /** 0 for a hero who is not drawn. */
    float opacity;

    boolean fine;

    /** Whether he shows through what hides him. A partner would only scribble on the robots. */
    boolean hatched;

    /** Seconds that a pose may stand before the next. */
    float wait;

    private final Vector3 sight = new Vector3();
    private final Vector3 middle = new Vector3();

    void ofPlayed(Vector3 feet, Camera camera, int screenHeight) {
        opacity = 1;
        hatched = true;
        wait = 0;
        staleRadians = CLOSE_RADIANS;
        fine = pixelsPerMetre(feet, camera, screenHeight) > FINE_PIXELS_PER_METRE;
    }

    void ofPartner(Vector3 feet, Vector3 played, Camera camera, Sight view, int screenHeight) {
        hatched = false;
        middle.set(feet).y += HeroState.HEIGHT / 2;
        boolean seen = view.shows(
                middle.x - REACH,
                middle.y - REACH,
                middle.z - REACH,
                middle.x + REACH,
                middle.y + REACH,
                middle.z + REACH);
        float metres = middle.sub(camera.eye).len();
        wait = seen ? MathUtils.clamp((metres - NEAR) * WAIT_PER_METRE, 0, LONGEST_WAIT) : LONGEST_WAIT;
        fine = pixelsPerMetre(feet, camera, screenHeight) > PARTNER_FINE_PIXELS_PER_METRE;
        staleRadians = fine ? CLOSE_RADIANS : LOOSE_RADIANS;

        float toPlayed = sight.set(played)
                .add(0, HeroState.HEIGHT / 2, 0)
                .sub(camera.eye)
                .len();
        float along = middle.dot(sight.nor());
        middle.mulAdd(sight, -along);
        // A body is twice as tall as it is wide.
        float off = Vector3.len(middle.x, middle.y / 2, middle.z);
        float blocking = Ramps.smooth(CLEAR_OF_SIGHT, IN_SIGHT, off) * Ramps.smooth(0.2f, 0.9f, toPlayed - along);
        opacity = seen ? MathUtils.lerp(1, FAINTEST, blocking) * Ramps.smooth(1, 2.2f, metres) : 0;
    }

    /** A replay is faint, and fainter still where it would be taken for the played hero. Call it after {@link #ofPartner}. */
    void haunt(Vector3 feet, Vector3 played) {
        hatched = true;
        opacity *= REPLAY * Ramps.smooth(0.4f, 2, feet.dst(played));
    }

    /** In a film, a partner in view is never faded and never waits. Call it after {@link #ofPartner}. */
    void costar() {
        if (opacity > 0) {
            opacity = 1;
            wait = 0;
            staleRadians = CLOSE_RADIANS;
        }
    }

    private static float pixelsPerMetre(Vector3 feet, Camera camera, int screenHeight) {
        return screenHeight / (2 * camera.halfHeight * feet.dst(camera.eye));
    }
}
