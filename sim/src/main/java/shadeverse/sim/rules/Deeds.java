package shadeverse.sim.rules;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Verb;
import shadeverse.sim.move.Level;
import shadeverse.sim.move.Movement;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Hit;

/** The words that change the world. */
final class Deeds {
    private static final float HARDEST_PUSH = 100;

    private Deeds() {}

    static void teach(Vocabulary words) {
        words.function("spawn", 4, Deeds::spawn);
        words.action("teleport", 5, Deeds::teleport);
        words.action("push", 4, Deeds::push);
        words.action("restore", 1, s -> s.thing(0).restore());
        words.action("target", 2, s -> s.referee.targets.set(s.thing(0), (float) s.number(1)));
        words.action("carry", 1, Deeds::carry);
        words.action("allow", 2, Deeds::allow);
        words.action("shelter", 1, s -> s.player.hero.sheltered = s.value(0) != 0);
        words.action("show", 1, s -> {
            s.player.shown.set(s.thing(0).id);
            s.player.sortedTick = Integer.MIN_VALUE;
        });
        words.action("hide", 1, s -> {
            s.player.shown.clear(s.thing(0).id);
            s.player.inside.clear(s.thing(0).id);
        });
        words.action(
                "raise",
                3,
                s -> s.referee.raise(s.text(0), s.player, s.value(1) == 0 ? null : s.entity(1), s.value(2)));
        words.action("share", 3, s -> s.referee.share(s.text(0), s.thing(1), s.number(2)));
        words.action(
                "heal",
                0,
                s -> s.player.hero.fight.health =
                        s.referee.combat.fray.tuning.vitals().health());
    }

    private static void carry(Scope scope) {
        Thing load = scope.value(0) == 0 ? null : scope.thing(0);
        scope.player.carried = load;
        if (load != null) {
            load.velocity().setZero();
        }
    }

    private static void allow(Scope scope) {
        HeroState hero = scope.player.hero;
        for (Verb verb : Verb.values()) {
            if (verb.label().equals(scope.text(0))) {
                hero.barred = scope.value(1) == 0 ? hero.barred | verb.bit() : hero.barred & ~verb.bit();
                return;
            }
        }
        throw new Fault("there is no verb called " + scope.text(0));
    }

    private static double spawn(Scope scope) {
        Robot robot = scope.referee.combat.summon(scope.text(0), place(scope, 1));
        if (robot == null) {
            return 0;
        }
        Foe foe = scope.referee.foe(robot);
        foe.forget();
        return Values.of(foe);
    }

    private static void teleport(Scope scope) {
        Entity entity = scope.entity(0);
        entity.position().set(place(scope, 1));
        entity.velocity().setZero();
        scope.player.sortedTick = Integer.MIN_VALUE;
        float heading = (float) (scope.number(4) % 360);
        if (entity instanceof Player player) {
            Fray fray = scope.referee.combat.fray;
            player.hero.enter(Stance.AIR);
            player.hero.carrier = Hit.NO_VEHICLE;
            Level.heading(heading, player.hero.facing);
            Movement.arrive(player.hero, fray.world, fray.tick);
            scope.referee.tell(new Notice(Notice.Kind.TELEPORT, player, "", heading, player));
        } else if (entity instanceof Foe foe) {
            foe.robot.before.set(foe.robot.position);
            Level.heading(heading, foe.robot.facing);
        } else if (entity instanceof Thing thing) {
            thing.heading = heading;
        }
    }

    /** Sets the velocity. A thing then keeps it, and faces along it. */
    private static void push(Scope scope) {
        Entity entity = scope.entity(0);
        if (entity instanceof Player player) {
            player.hero.enter(Stance.AIR);
        } else if (entity instanceof Foe foe && foe.robot.present() && !foe.robot.kind.isBoss()) {
            foe.robot.begin(Doing.TUMBLE);
            foe.robot.grounded = false;
        } else if (entity instanceof Thing thing) {
            scope.referee.setMoving(thing);
        }
        Vector3 velocity = scope.vector(1, entity.velocity()).limit(HARDEST_PUSH);
        if (entity instanceof Thing thing && Level.length(velocity) > 1) {
            thing.heading = MathUtils.atan2Deg360(velocity.x, -velocity.z);
        }
    }

    private static Vector3 place(Scope scope, int first) {
        Vector3 place = scope.vector(first, scope.referee.scratch);
        Bounds bounds = scope.referee.combat.fray.world.bounds();
        if (place.x < bounds.minX()
                || place.x > bounds.maxX()
                || place.z < bounds.minZ()
                || place.z > bounds.maxZ()
                || Math.abs(place.y) > bounds.ceiling()) {
            throw new Fault("that place is outside the world");
        }
        return place;
    }
}
