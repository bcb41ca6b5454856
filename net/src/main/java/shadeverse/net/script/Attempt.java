package shadeverse.net.script;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.SwingAssist;

/** One future that a {@link Navigator} tries: a copy of the hero, and the last {@link Stroke}'s commands. */
final class Attempt {
    /** Out of the water the camera stays about level, as a player's does. */
    private static final float STEEPEST_LOOK = 20;

    final HeroState hero = new HeroState();
    final @Nullable Attempt before;
    final List<Command> commands = new ArrayList<>(Stroke.TICKS);
    int tick;

    /** How many of the route's points have been passed. */
    int passed;

    /** Roughly the metres that are left. */
    float cost;

    Stroke stroke = Stroke.REST;
    int down;
    private int downTicks;

    Attempt(HeroState start, int tick) {
        hero.set(start);
        this.tick = tick;
        before = null;
    }

    Attempt(Attempt before, Stroke stroke) {
        this.before = before;
        this.stroke = stroke;
        hero.set(before.hero);
        tick = before.tick;
        passed = before.passed;
        down = before.down;
        downTicks = before.downTicks;
    }

    /** The stroke's next command, with the stick and the camera along a vector and then turned some degrees right. */
    Command command(Vector3 way, float veer, Tuning.Input input) {
        int next = stroke.down(commands.size());
        int pressed = next & ~down;
        int released = down & ~next;
        float holdMillis = down == Button.JUMP.bit() ? input.jumpHoldMillis() : input.holdMillis();
        int held = downTicks * Ticks.MILLIS > holdMillis ? down : 0;
        downTicks = next == down ? downTicks + 1 : 1;
        down = next;
        float heading = (MathUtils.atan2Deg360(way.x, -way.z) + veer + 360) % 360;
        float pitch = MathUtils.atan2Deg(way.y, Vector3.len(way.x, 0, way.z));
        if (hero.stance != Stance.SWIM) {
            pitch = MathUtils.clamp(pitch, -STEEPEST_LOOK, STEEPEST_LOOK);
        }
        Command command = new PlayerCommand(
                tick,
                tick,
                (int) (Command.FULL_STICK * MathUtils.sinDeg(heading)),
                (int) (-Command.FULL_STICK * MathUtils.cosDeg(heading)),
                (int) (heading * Command.TURN / 360),
                (int) (pitch * Command.TURN / 360),
                down,
                pressed,
                released,
                held,
                SwingAssist.NORMAL);
        commands.add(command);
        return command;
    }

    /** Every command from the start of the search. */
    List<Command> history() {
        List<Command> all = new ArrayList<>();
        for (Attempt attempt = this; attempt != null; attempt = attempt.before) {
            all.addAll(0, attempt.commands);
        }
        return all;
    }

    /** Whether the two are so alike that only one is worth following. */
    boolean resembles(Attempt other) {
        float metres = 0.5f + 0.06f * hero.velocity.len();
        return passed == other.passed
                && hero.stance == other.hero.stance
                && hero.position.dst(other.hero.position) < metres
                && hero.velocity.dst(other.hero.velocity) < 3 * metres;
    }
}
