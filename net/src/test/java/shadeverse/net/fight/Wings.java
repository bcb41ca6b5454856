package shadeverse.net.fight;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.EnumSet;
import java.util.Set;
import shadeverse.net.Playground;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;

/**
 * Takes a bot to any point, roofed over or under water. It flies above everything to the nearest shaft of open sky, drops
 * down that, and runs, swims or glides the rest. After a miss it tries from another side.
 */
final class Wings {
    private static final int BEARINGS = 8;

    private final Bout bout;
    private final HeroState hero;
    private final Hit hit = new Hit();
    private final Vector3 target = new Vector3();
    private final Vector3 shaft = new Vector3();
    private final Set<Button> down = EnumSet.noneOf(Button.class);
    private int attempts;
    private boolean dropping;
    private int closingTicks;

    /** It flies straight on for this long, to get out from under something. */
    private int escapeTicks;

    Wings(Bout bout) {
        this.bout = bout;
        hero = bout.hero;
    }

    void plan(Vector3 point) {
        target.set(point);
        attempts = 0;
        tryAgain();
    }

    void rest() {
        hold(Button.JUMP, false);
        hold(Button.DODGE, false);
        bout.pilot.move(0, 0);
        bout.tick();
    }

    void step() {
        boolean resting = hero.stance == Stance.GROUND || hero.stance == Stance.SWIM;
        if (!dropping) {
            hold(Button.DODGE, false);
            cruise();
        } else if (closingTicks > 0 || resting || hero.position.y < target.y + lead()) {
            closeIn();
        } else {
            hold(Button.JUMP, hero.stance == Stance.GLIDE && !down.contains(Button.JUMP));
            hover(shaft);
            if (hero.stance == Stance.WALL && hero.stanceTicks > 120) {
                tryAgain();
            }
        }
        bout.tick();
    }

    /** How far above the target it starts to swerve out of a fall. */
    private float lead() {
        return shaft.epsilonEquals(target) ? 0 : -hero.velocity.y * (0.2f + 0.07f * (attempts % 5));
    }

    private void tryAgain() {
        dropping = false;
        closingTicks = 0;
        attempts++;
        for (int out = 0; out < 30; out++) {
            for (int i = 0; i < BEARINGS; i++) {
                float degrees = 360f * (i + 3 * attempts) / BEARINGS;
                Vector3 aside = new Vector3(MathUtils.cosDeg(degrees), 0, MathUtils.sinDeg(degrees)).scl(out);
                shaft.set(target).add(aside);
                if (!blocked(target, 0.1f, aside) && !blocked(shaft, 0.9f, new Vector3(0, 200, 0))) {
                    return;
                }
            }
        }
        shaft.set(target);
    }

    private void cruise() {
        Vector3 way = new Vector3(shaft).sub(hero.position);
        float metres = Vector2.len(way.x, way.z);
        Vector3 level = new Vector3(way.x, 0, way.z);
        boolean low = hero.position.y < Math.max(target.y, 0) + 4 + 12 * (1 + (attempts - 1) % 4)
                || blocked(new Vector3(hero.position).add(0, -5, 0), 2, level.limit(300));
        dropping = !low && metres < 14;
        boolean roofed = hero.stance != Stance.WALL && blocked(hero.position, 0.4f, new Vector3(0, 30, 0));
        escapeTicks = low && roofed ? 50 : escapeTicks - 1;
        if (escapeTicks <= 0) {
            bout.face(shaft);
        } else if (hero.velocity.len() < 5) {
            bout.pilot.turn(7);
        }
        bout.pilot.move(0, 1);
        boolean stuck = hero.stance == Stance.WALL && hero.stanceTicks > 20 && hero.velocity.y < 1;
        if (blocked(hero.position, 0.3f, new Vector3(0, 6, 0)) && hero.stance == Stance.SWIM) {
            hold(Button.JUMP, false);
        } else if (hero.stance == Stance.WALL) {
            hold(Button.JUMP, stuck);
        } else if (hero.stance == Stance.FLY || hero.stance == Stance.GLIDE) {
            boolean fresh = hero.stance == Stance.FLY || hero.stanceTicks > 2;
            hold(Button.JUMP, fresh && (low || (hero.stance == Stance.GLIDE && down.contains(Button.JUMP))));
        } else {
            hold(Button.JUMP, hero.stanceTicks % 50 > 1);
        }
    }

    private void closeIn() {
        float rise = target.y - hero.position.y - 1;
        float metres = Vector2.dst(target.x, target.z, hero.position.x, hero.position.z);
        bout.face(target);
        bout.pilot.move(0, Math.min(1, metres / (hero.stance == Stance.AIR ? 1 : 4)));
        if (hero.stance == Stance.SWIM) {
            hold(Button.DODGE, rise < -0.5f);
            hold(Button.JUMP, rise > 2 && metres < 5);
        } else {
            hold(Button.JUMP, rise > 0 && hero.velocity.y <= 0 && !down.contains(Button.JUMP));
        }
        if (++closingTicks > (target.y < StreetGrid.SEA_LEVEL ? 900 : 240)) {
            tryAgain();
        }
    }

    /** Steers a fall so that it stops over a point. */
    private void hover(Vector3 point) {
        Vector3 wish = new Vector3(point).sub(hero.position).scl(3).sub(hero.velocity.x / 2, 0, hero.velocity.z / 2);
        wish.y = 0;
        bout.face(new Vector3(hero.position).add(wish));
        bout.pilot.move(0, Math.min(1, wish.len() / 12));
    }

    private boolean blocked(Vector3 from, float radius, Vector3 along) {
        return Playground.WORLD.sweep(from, radius, 0.2f, along, Blockers.BODY, hit);
    }

    private void hold(Button button, boolean wanted) {
        if (wanted && down.add(button)) {
            bout.pilot.press(button);
        } else if (!wanted && down.remove(button)) {
            bout.pilot.release(button);
        }
    }
}
