package shadeverse.net.replay;

import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.net.room.Room;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;

/** Records each of a player's races, and keeps the run in his progress if the rules take it for his best. */
public final class Recorder {
    private final Room room;
    private final Referee referee;
    private final Player player;
    private @Nullable Thing race;
    private @Nullable Replay run;
    private @Nullable Replay best;
    private Event.@Nullable Kind event;
    private double attempt;
    private double began;

    public Recorder(Room room, Referee referee, Player player) {
        this.room = room;
        this.referee = referee;
        this.player = player;
    }

    /** Call it after each of the room's steps. */
    public void step() {
        Thing now = referee.entity(player, "race") instanceof Thing thing ? thing : null;
        if (now == null) {
            keepIfBest();
            run = null;
            best = null;
        } else if (run == null || referee.number(player, "attempt") != attempt) {
            attempt = referee.number(player, "attempt");
            began = referee.number(player, "began");
            run = new Replay();
            // A run whose time has been struck out was made on another course.
            boolean stands = player.progress.number(now.plan.name() + ".best") != 0;
            best = stands ? Replay.read(player.progress.record(key(now))) : null;
        }
        race = now;
        if (run != null) {
            record(run);
        }
    }

    /** The best run of the race that is on, if there is both. */
    public @Nullable Replay best() {
        return best;
    }

    /** Since the race began, and negative in its countdown. */
    public float seconds() {
        return (float) (referee.seconds() - began);
    }

    private void record(Replay replay) {
        List<Event> events = room.events();
        for (int i = 0; i < events.size(); i++) {
            Event each = events.get(i);
            if (each.tick() == room.tick() && each.source() == player.hero.id && Replay.keeps(each.kind())) {
                event = each.kind();
            }
        }
        if (seconds() * Ticks.PER_SECOND + 0.5f >= replay.poses() * Replay.TICKS_PER_POSE) {
            replay.add(player.hero, event);
            event = null;
        }
    }

    private void keepIfBest() {
        if (race != null && run != null && race.equals(referee.entity(player, "finished"))) {
            double former = referee.number(player, "former");
            if (former == 0 || referee.number(player, "result") < former) {
                player.progress.keep(key(race), run.write());
            }
        }
    }

    private static String key(Thing race) {
        return "replay." + race.plan.name();
    }
}
