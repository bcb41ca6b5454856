package shadeverse.game.film.script;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.hero.Costume;
import shadeverse.net.input.Controls;
import shadeverse.net.room.Room;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.world.World;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;

/** One playing of a scene, in a room of its own. What happens in it does not depend on when frames are asked for. */
final class Take {
    /** In the lead-in the figures are posed at every so many ticks. */
    private static final int POSE_TICKS = 2;

    /** The share of the way to a new speed that the world goes in each tick: quickly down, and gently up again. */
    private static final float BRAKING = 0.6f;

    private static final float RECOVERY = 0.2f;
    private static final float LONGEST_POSE_SECONDS = 0.25f;

    final Scene scene;

    private final World world;
    private final Room room;
    private final List<Controls> controls = new ArrayList<>();
    private final List<HeroFigure> figures;
    private final List<Extra> directed;
    private final Operator operator = new Operator();
    private final Vector3 point = new Vector3();
    private final int cutTick;

    /** For each stretch of slow motion, the world's time at which it starts. */
    private final double[] slowFrom;

    private double cuedUntil = Double.NEGATIVE_INFINITY;
    private float speed = 1;

    /** The screen's time at the last two ticks. */
    private double tickBefore = -Ticks.SECONDS;

    private double tickNow;
    private double posedAt;

    Take(Scene scene, Studio studio) {
        this.scene = scene;
        world = studio.world;
        room = studio.dress(scene);
        CombatTuning combat = studio.content.combat();
        figures = List.of(new HeroFigure(Costume.SHADOW, combat), new HeroFigure(Costume.GHOST, combat));
        while (controls.size() < figures.size()) {
            controls.add(new Controls(studio.content.tuning().input()));
        }
        directed = new ArrayList<>(scene.extras);
        slowFrom = new double[scene.slows.size()];
        for (int i = 0; i < slowFrom.length; i++) {
            slowFrom[i] = scene.slows.get(i).from();
        }
        cutTick = room.tick() + Ticks.of((float) scene.leadIn);
        while (room.tick() < cutTick) {
            step();
            if ((cutTick - room.tick()) % POSE_TICKS == 0) {
                pose(1, POSE_TICKS * Ticks.SECONDS);
            }
        }
        posedAt = (double) cutTick / Ticks.PER_SECOND;
    }

    /** Plays on to a time from the cut, and puts the action and the camera in the shot. */
    void show(double seconds, Shot shot) {
        while (tickNow < seconds) {
            step();
            tickBefore = tickNow;
            tickNow += Ticks.SECONDS / speed;
        }
        shot.alpha = (float) ((seconds - tickBefore) / (tickNow - tickBefore));
        shot.worldSeconds = (room.tick() - 1.0 + shot.alpha) / Ticks.PER_SECOND;
        shot.frameSeconds = MathUtils.clamp((float) (shot.worldSeconds - posedAt), 0, LONGEST_POSE_SECONDS);
        posedAt = shot.worldSeconds;
        shot.events.clear();
        for (int i = 0; i < room.events().size(); i++) {
            shot.events.add(room.events().get(i));
        }
        pose(shot.alpha, shot.frameSeconds);
        shot.combat = room.combat();
        shot.player = Math.max(0, scene.star);
        shot.heroes.clear();
        shot.heroes.add(figures.get(shot.player));
        shot.heroes.add(figures.get(1 - shot.player));
        scene.move.aim(shot.camera, operator.aim(shot.alpha, point), (float) (seconds / scene.seconds), world);
    }

    Vector3 subject(Vector3 out) {
        return scene.move.subject.locate(room, out);
    }

    private void step() {
        double seconds = (double) (room.tick() - cutTick) / Ticks.PER_SECOND;
        double millis = room.tick() * Ticks.MILLIS;
        for (Actor actor : scene.actors) {
            Controls own = controls.get(actor.id);
            actor.act(own, cuedUntil, seconds, millis);
            room.submit(actor.id, own.command(millis + Ticks.MILLIS, room.tick()));
        }
        cuedUntil = seconds;
        for (int i = 0; i < directed.size(); i++) {
            directed.get(i).hold(room);
        }
        int heard = room.events().size();
        room.step();
        for (int i = directed.size() - 1; i >= 0; i--) {
            if (!directed.get(i).follow(room, seconds)) {
                directed.remove(i);
            }
        }
        operator.follow(subject(point));
        pace(seconds, heard);
    }

    private void pace(double seconds, int firstEvent) {
        float wanted = 1;
        for (int i = 0; i < slowFrom.length; i++) {
            Scene.Slow slow = scene.slows.get(i);
            for (int event = firstEvent; event < room.events().size() && seconds >= 0; event++) {
                if (room.events().get(event).kind() == slow.trigger()) {
                    slowFrom[i] = Math.min(slowFrom[i], seconds);
                }
            }
            wanted = seconds >= slowFrom[i] && seconds < slowFrom[i] + slow.seconds() ? slow.rate() : wanted;
        }
        speed = MathUtils.lerp(speed, wanted, wanted < speed ? BRAKING : RECOVERY);
    }

    private void pose(float alpha, float seconds) {
        for (int i = 0; i < room.events().size(); i++) {
            Event event = room.events().get(i);
            if (event.ofHero()) {
                figures.get(event.source()).on(event);
            }
        }
        room.clearEvents();
        for (int id = 0; id < figures.size(); id++) {
            HeroFigure figure = figures.get(id);
            figure.survey(world, room.current(id));
            figure.update(room.previous(id), room.current(id), alpha, seconds);
        }
    }
}
