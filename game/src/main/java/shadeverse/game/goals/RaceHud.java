package shadeverse.game.goals;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.hud.Gauge;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Verb;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.Shot;
import shadeverse.view.camera.Camera;
import shadeverse.web.page.Dom;

/** A race's card, countdown, clock, splits and pointer. It reads the variables that docs/races.md lists. */
final class RaceHud {
    private static final int HIDDEN = -1;
    private static final int STEP_DEGREES = 3;

    private final RaceCard card = new RaceCard();
    private final Flash count = new Flash("count", 0.7f);
    private final Flash split = new Flash("split", 1.6f);
    private final Flash barred = new Flash("barred", 1.1f);
    private final Gauge pointer = new Gauge("race-pointer");
    private final Gauge target = new Gauge("race-target");
    private final HTMLElement clock = Dom.byId("race-clock");
    private final HTMLElement rings = Dom.byId("race-rings");
    private final Vector3 way = new Vector3();
    private String phase = "none";
    private int tenths = HIDDEN;
    private @Nullable Thing ring;

    void frame(Shot shot, Referee referee, Player viewer) {
        count.age(shot.frameSeconds);
        split.age(shot.frameSeconds);
        barred.age(shot.frameSeconds);
        Thing race = thing(referee, viewer, "race");
        if (race == null) {
            Thing finished = thing(referee, viewer, "finished");
            Thing about = finished != null ? finished : thing(referee, viewer, "offered");
            card.show(about, finished != null, referee, viewer);
            enter(about == null ? "none" : "card");
            return;
        }
        card.show(null, false, referee, viewer);
        enter("on");
        showClock(race, Math.max(0, referee.seconds() - referee.number(viewer, "began")), referee);
        showRing(thing(referee, viewer, "goal"), race, shot.camera);
        for (int i = 0; i < shot.events.size(); i++) {
            Event event = shot.events.get(i);
            if (event.kind() == Event.Kind.BARRED && event.source() == shot.player) {
                int verb = (int) event.amount();
                barred.show(
                        verb == Verb.WEB.bit() ? "No webs" : verb == Verb.FLY.bit() ? "No flying" : "No gliding",
                        "in this race");
            }
        }
    }

    void cue(Notice cue, Referee referee, Player viewer) {
        if (cue.text().equals("count") || cue.text().equals("go")) {
            split.end();
            barred.end();
            count.show(cue.text().equals("go") ? "Go!" : Integer.toString((int) cue.amount()), "");
        } else if (cue.text().equals("ring")
                && cue.about() instanceof Thing passed
                && viewer.progress.number(passed.plan.name() + ".split") != 0) {
            double gap = referee.number(viewer, "split");
            split.dress(gap < 0 ? "ahead" : "behind");
            split.show(Times.gap(gap), "");
        }
    }

    private void enter(String next) {
        if (!next.equals(phase)) {
            phase = next;
            tenths = HIDDEN;
            Dom.setBodyData("race", phase);
        }
    }

    /** Beside the clock is the best medal that can still be won. */
    private void showClock(Thing race, double seconds, Referee referee) {
        if ((int) (10 * seconds) == tenths) {
            return;
        }
        tenths = (int) (10 * seconds);
        clock.setTextContent(Times.tenths(tenths));
        int medal = RaceCard.MEDALS.size() - 1;
        while (medal > 0 && seconds > referee.number(race, RaceCard.MEDALS.get(medal))) {
            medal--;
        }
        target.dress(RaceCard.MEDALS.get(medal));
        target.show(medal == 0 ? HIDDEN : (int) referee.number(race, RaceCard.MEDALS.get(medal)));
    }

    private void showRing(@Nullable Thing next, Thing race, Camera camera) {
        if (next == null) {
            return;
        }
        if (!next.equals(ring)) {
            ring = next;
            rings.setTextContent(next.index + "/" + race.parts.size());
        }
        way.set(next.position()).sub(camera.eye);
        float ahead = way.dot(camera.forward);
        float right = way.dot(camera.right);
        float up = way.dot(camera.up);
        float slack = next.plan.radius() / 2;
        boolean seen =
                Math.abs(right) < ahead * camera.halfWidth + slack && Math.abs(up) < ahead * camera.halfHeight + slack;
        // What is behind is toward the bottom.
        float degrees = MathUtils.atan2Deg360(right, up + Math.min(0, ahead));
        pointer.show(seen ? HIDDEN : STEP_DEGREES * (int) (degrees / STEP_DEGREES));
    }

    private static @Nullable Thing thing(Referee referee, Player viewer, String variable) {
        return referee.entity(viewer, variable) instanceof Thing thing ? thing : null;
    }
}
