package shadeverse.view.sound;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import shadeverse.art.sound.Sfx;
import shadeverse.sim.Ramps;
import shadeverse.sim.content.Attack;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.json.Json;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.rules.Notice;
import shadeverse.view.Shot;

/** The sound of each event. */
final class Cues {
    /** The partner moves as much as the player does, and would double every sound. */
    static final float PARTNER = 0.4f;

    /** A robot this tall makes its sounds at their recorded pitch. Taller ones are deeper. */
    private static final float PLAIN_HEIGHT = 2;

    private static final float HARD_SPEED = 40;

    /** A wind-up's sound lasts this long at its own speed, and is stretched to end as the blow comes. */
    private static final float WIND_UP_SECONDS = 0.4f;

    private final Ears ears;
    private final Footing footing;
    private final Map<String, Sfx> byName = new HashMap<>();
    private final Vector3 place = new Vector3();

    Cues(Ears ears, Footing footing) {
        this.ears = ears;
        this.footing = footing;
        for (Sfx sfx : Sfx.values()) {
            byName.put(Json.label(sfx), sfx);
        }
    }

    void on(Event event, Fray fray, Shot shot) {
        place.set(event.x(), event.y(), event.z());
        if (event.ofHero()) {
            onHero(event, fray.heroes.get(event.source()), event.source() == shot.player ? 1 : PARTNER, shot);
            return;
        }
        switch (event.kind()) {
            case NOTICE, TELEGRAPH, BOLT, STOMP, PHASE -> onRobot(event, fray.robots[event.source()]);
            default -> plain(event, 1);
        }
    }

    /** A rule's cue plays the effect of its name, if there is one. */
    void on(Notice notice, double at) {
        if (notice.kind() == Notice.Kind.CUE) {
            Sfx sfx = byName.get(notice.text());
            if (sfx != null) {
                ears.play(sfx, at);
            }
        }
    }

    private void onHero(Event event, HeroState hero, float gain, Shot shot) {
        float force = gain * (0.4f + 0.6f * Ramps.straight(0, HARD_SPEED, event.amount()));
        switch (event.kind()) {
            case WEB_ATTACH -> {
                ears.hear(Sfx.WEB_SHOOT, hero.position, gain);
                ears.hear(Sfx.WEB_STICK, place, 3 * gain);
            }
            case WEB_MISS -> {
                ears.hear(Sfx.WEB_SHOOT, hero.position, 0.7f * gain);
                ears.hear(Sfx.WEB_MISS, hero.position, gain);
            }
            case SPRING -> ears.hear(Sfx.SPRING, hero.position, gain);
            case LAND -> {
                ears.hear(Sfx.LAND, place, force);
                ears.hear(footing.step(hero, shot.weather), place, 1.5f * gain);
            }
            case SPLASH -> ears.hear(Sfx.SPLASH, place, force, 1.25f - 0.4f * force);
            case SWISH -> ears.hear(swish(hero.fight.strike), place, gain);
            case HIT -> {
                if (hero.stance == Stance.ATTACK) {
                    ears.hear(blow(hero.fight.strike), place, (1 + gain) / 2);
                }
            }
            case HURT -> ears.hear(Sfx.HURT, hero.position, gain);
            case KNOCK_OUT, CRASH, GUARD_BROKEN -> plain(event, 1);
            default -> plain(event, gain);
        }
    }

    private void onRobot(Event event, Robot robot) {
        float depth = depth(robot.kind.height());
        float gain = 1 / depth;
        switch (event.kind()) {
            case NOTICE ->
                ears.hear(
                        robot.kind.isBoss() ? Sfx.ROAR : Sfx.NOTICE, place, 2 * gain, robot.kind.isBoss() ? 1 : depth);
            // A warning has to carry.
            case TELEGRAPH ->
                ears.hear(
                        windUp(robot.attack),
                        place,
                        2 * gain,
                        MathUtils.clamp(WIND_UP_SECONDS / event.amount(), 0.35f, 1.5f));
            case PHASE -> ears.hear(Sfx.ROAR, place, 3, 1.12f);
            default -> ears.hear(event.kind() == Event.Kind.BOLT ? Sfx.BOLT : Sfx.STOMP, place, 1.3f * gain, depth);
        }
    }

    private void plain(Event event, float gain) {
        Sfx sfx = switch (event.kind()) {
            case JUMP, WALL_JUMP -> Sfx.JUMP;
            case DOUBLE_JUMP -> Sfx.FLIP;
            case HARD_LAND -> Sfx.HARD_LAND;
            case WEB_RELEASE -> Sfx.WEB_RELEASE;
            case DIVE, TURN_BACK -> Sfx.DIVE;
            case GLIDE -> Sfx.CAPE_OPEN;
            case FLY -> Sfx.BOOST;
            case WALL_GRAB -> Sfx.GRAB;
            case VAULT -> Sfx.VAULT;
            case BREACH -> Sfx.BREACH;
            case SHOVED -> Sfx.SHOVED;
            case DODGE -> Sfx.DODGE;
            case CLANK, BARRED -> Sfx.CLANK;
            case GUARD_BROKEN -> Sfx.GUARD_BREAK;
            case KNOCK_OUT -> Sfx.KNOCK_OUT;
            case CRASH -> Sfx.CRASH;
            case SNARE -> Sfx.SNARE;
            case SHOCK -> Sfx.SHOCK;
            case YANK -> Sfx.YANK;
            case SHOT -> Sfx.SHOT;
            case SLAM -> Sfx.SLAM;
            case BLAST -> Sfx.WEB_BLAST;
            case SMASH -> Sfx.SMASH;
            case DOWNED -> Sfx.DOWNED;
            case GOT_UP -> Sfx.GOT_UP;
            case BOLT_POP -> Sfx.BOLT_POP;
            // These need to know more, and have been heard above.
            case WEB_ATTACH, WEB_MISS, SPRING, LAND, SPLASH, SWISH, HIT, HURT, NOTICE, TELEGRAPH, BOLT, STOMP, PHASE ->
                null;
        };
        if (sfx == Sfx.KNOCK_OUT) {
            float depth = depth(event.amount());
            ears.hear(sfx, place, 1.3f * gain / depth, depth);
        } else if (sfx != null) {
            ears.hear(sfx, place, gain);
        }
    }

    /** The rate at which a robot of this height plays its sounds. */
    static float depth(float height) {
        return (float) Math.sqrt(Math.sqrt(PLAIN_HEIGHT / height));
    }

    private static Sfx windUp(@Nullable Attack attack) {
        if (attack == null) {
            return Sfx.WIND_UP;
        }
        return switch (attack.style()) {
            case PUNCH, STOMP, RAM -> Sfx.WIND_UP;
            case BOLTS, BEAM, RING -> Sfx.CHARGE;
        };
    }

    private static Sfx swish(Strike strike) {
        return switch (strike) {
            case JAB, CROSS, SHOCK -> Sfx.SWISH_FIST;
            case HOOK, KICK -> Sfx.SWISH_LEG;
            case LAUNCHER -> Sfx.SWISH_UP;
            case SPIKE, PLUNGE, SLAM -> Sfx.SWISH_DOWN;
        };
    }

    private static Sfx blow(Strike strike) {
        return switch (strike) {
            case JAB, SHOCK -> Sfx.JAB;
            case CROSS, PLUNGE, SLAM -> Sfx.CROSS;
            case HOOK -> Sfx.HOOK;
            case LAUNCHER -> Sfx.LAUNCHER;
            case SPIKE -> Sfx.SPIKE;
            case KICK -> Sfx.KICK;
        };
    }
}
