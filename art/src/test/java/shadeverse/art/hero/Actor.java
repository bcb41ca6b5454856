package shadeverse.art.hero;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.Stream;
import shadeverse.art.hero.motion.Animator;
import shadeverse.art.hero.rig.Bone;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.SolidWorld;
import shadeverse.sim.world.World;

/** A hero whose state a test sets by hand. He stays at the origin, facing north, whatever his velocity. */
public final class Actor {
    static final float FRAME = 0.005f;

    public static final Content CONTENT =
            Content.load(path -> new Scanner(Content.class.getResourceAsStream("/" + path), UTF_8)
                    .useDelimiter("\\A")
                    .next());

    static final CombatTuning TUNING = CONTENT.combat();

    /** These have the most moves. */
    private static final Stance[] BUSIEST = {Stance.AIR, Stance.GROUND};

    private static final float[] SPEEDS = {0, 3, 20, 46, 60};

    private static final Bounds BOUNDS = new Bounds(-50, -50, 50, 50, 50);
    private static final World[] FLOORS = Stream.of(floor(-9, -9, 9, 9), floor(-9, -1, 9, 1), floor(-9, 0.1f, 9, 0.3f))
            .map(solid -> new SolidWorld(List.of(solid), BOUNDS))
            .toArray(World[]::new);

    final HeroState state = new HeroState();
    final Animator animator;
    private final HeroState previous = new HeroState();

    /** How far a strike has got. */
    private float ticks;

    Actor() {
        this(Costume.SHADOW);
    }

    Actor(Costume costume) {
        animator = new Animator(costume, TUNING);
    }

    Actor strike(Strike strike) {
        state.stance = Stance.ATTACK;
        state.fight.strike = strike;
        ticks = 0;
        return hear(Event.Kind.SWISH, 0);
    }

    /** One frame, in which a strike goes on unless hit-stop holds it. */
    void step(float seconds) {
        boolean frozen = state.fight.frozenTicks > 0;
        ticks += frozen ? 0 : seconds * Ticks.PER_SECOND;
        state.fight.strikeTicks = (int) Math.ceil(ticks - 1e-3);
        previous.set(state);
        previous.fight.strikeTicks -= frozen ? 0 : 1;
        animator.update(previous, state, ticks - previous.fight.strikeTicks, seconds);
    }

    Actor be(Stance stance, float east, float up, float north) {
        state.stance = stance;
        state.velocity.set(east, up, -north);
        state.launch.set(state.velocity);
        state.webbed = stance == Stance.SWING;
        state.secondsToLand = 5;
        return this;
    }

    Actor hangFrom(float east, float up, float north) {
        state.pivot.set(state.anchorPoint.set(east, up, -north));
        return this;
    }

    /** Stands him on these solids, whose tops should be at 0. */
    Actor standOn(Solid... solids) {
        animator.survey(new SolidWorld(List.of(solids), BOUNDS), be(Stance.GROUND, 0, 0, 0).state);
        return this;
    }

    static Solid floor(float west, float north, float east, float south) {
        return new Solid(Solid.Kind.PROP, west, -1, north, east, 0, south);
    }

    Actor hear(Event.Kind kind, float speed) {
        animator.on(new Event(kind, 0, 0, 0, 0, -1, speed));
        return this;
    }

    Actor play(float seconds) {
        for (int frame = Math.round(seconds / FRAME); frame > 0; frame--) {
            step(FRAME);
        }
        return this;
    }

    /** Jumps to any state and any event at all, which is harsher than the simulation ever is. */
    void doAnything(Random random) {
        Stance stance = any(random.nextBoolean() ? BUSIEST : Stance.values(), random);
        be(stance, 0, 0, 0).state.launch.set(direction(random)).scl(40);
        state.velocity.set(direction(random)).scl(SPEEDS[random.nextInt(SPEEDS.length)]);
        state.velocity.scl(stance == Stance.GROUND && random.nextBoolean() ? 0 : 1);
        state.facing.set(direction(random)).scl(1, 0, 1).nor();
        state.pivot.set(state.anchorPoint.set(direction(random)).scl(30));
        state.diving = random.nextInt(4) == 0;
        state.depth = stance == Stance.SWIM ? 4 * random.nextFloat() : 0;
        state.overWater = random.nextInt(4) == 0;
        state.secondsToLand = 2 * random.nextFloat();
        state.lineHand = random.nextBoolean() ? Bone.LEFT : Bone.RIGHT;
        state.stanceTicks = random.nextInt(TUNING.vitals().downTicks());
        state.fight.target = random.nextBoolean() ? 0 : FightState.NOBODY;
        state.fight.chargeTicks = random.nextBoolean() ? 30 : 0;
        state.fight.shotDirection.set(direction(random));
        HeroState partner = new HeroState();
        partner.stance = random.nextBoolean() ? Stance.DOWN : Stance.GROUND;
        partner.position.set(direction(random));
        animator.watch(state, partner);
        hear(any(Event.Kind.values(), random), 50 * random.nextFloat());
        if (stance == Stance.GROUND && random.nextInt(4) == 0) {
            hear(Event.Kind.HARD_LAND, 50);
        }
        animator.survey(any(FLOORS, random), state);
        if (stance == Stance.ATTACK) {
            strike(any(Strike.values(), random));
        }
        // In the simulation, a new anchor or launch always comes with its event.
        if (stance == Stance.SWING || stance == Stance.SPRING) {
            hear(stance == Stance.SWING ? Event.Kind.WEB_ATTACH : Event.Kind.SPRING, 0);
        }
    }

    Vector3 joint(Bone bone, int side) {
        return animator.skeleton().joint(bone, side, new Vector3());
    }

    Vector3 up(Bone bone) {
        return animator.skeleton().axis(bone, Bone.RIGHT, 1, new Vector3());
    }

    /** Degrees that a bone tips northward: 0 upright, 90 belly down, 180 either way when upside down. */
    double pitch(Bone bone) {
        return Math.toDegrees(Math.atan2(-up(bone).z, up(bone).y));
    }

    private static <T> T any(T[] choices, Random random) {
        return choices[random.nextInt(choices.length)];
    }

    private static Vector3 direction(Random random) {
        return new Vector3((float) random.nextGaussian(), (float) random.nextGaussian(), (float) random.nextGaussian())
                .nor();
    }
}
