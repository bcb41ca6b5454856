package shadeverse.sim.life;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;

/**
 * The flying cars. Each lane follows streets or open water at a height of its own, so it meets no building and no
 * other lane. Those that touch the avenue stay above its swings.
 */
final class Skyways {
    private static final float SPEED = 19;
    private static final float TURN_METRES = 27;
    private static final float BANK = 5;
    private static final float BOB = 0.25f;

    private final Dice random;
    private final List<Roamer> flyers = new ArrayList<>();

    private Skyways(Dice random) {
        this.random = random;
    }

    static List<Roamer> flyers(Dice random) {
        Skyways sky = new Skyways(random);
        sky.lane(6, 44, -80, -80, 80, -80, 80, 80, -80, 80);
        sky.lane(5, 66, -80, -80, -80, 160, 80, 160, 80, -80);
        sky.lane(10, 88, -200, -160, -200, 0, -80, 0, 200, 0, 200, -160);
        sky.lane(4, 78, 0, -240, 80, -240, 80, -80, 0, -80);
        sky.lane(5, 30, -200, 80, 200, 80, 200, 240, -200, 240);
        sky.lane(8, 51, -298, -258, -298, 258, 298, 258, 298, -258);
        sky.lane(12, 58, 200, 80, 1020, 80, 1070, 200, 1495, 200, 1495, -200, 1070, -200, 1020, -80, 200, -80);
        return sky.flyers;
    }

    /** Corners are pairs of x and z. */
    private void lane(int cars, float height, float... corners) {
        List<Vector3> points = new ArrayList<>();
        for (int i = 0; i < corners.length; i += 2) {
            points.add(new Vector3(corners[i], height, corners[i + 1]));
        }
        Route route = new Route(points, 3).rounded(TURN_METRES);
        for (int car = 0; car < cars; car++) {
            float start = route.length * (car + 0.6f * random.nextFloat()) / cars;
            flyers.add(new Roamer(RoamerKind.FLYER, random.nextInt(Roamer.LOOKS), 1, (seconds, out) -> {
                route.locate(start + SPEED * seconds, out);
                out.y += BOB * MathUtils.sin(MathUtils.PI2 * Spot.share(start + seconds / 4));
                out.roll = BANK * out.bend / (1 + 3 * BANK * Math.abs(out.bend));
            }));
        }
    }
}
