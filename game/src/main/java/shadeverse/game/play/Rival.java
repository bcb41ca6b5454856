package shadeverse.game.play;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.Costume;
import shadeverse.net.replay.Recorder;
import shadeverse.net.replay.Replay;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;

/** The figure that acts out the player's best run beside him. */
final class Rival {
    private final CombatTuning tuning;
    private final HeroState hero = new HeroState();
    private @Nullable HeroFigure figure;
    private int acted;

    Rival(CombatTuning tuning) {
        this.tuning = tuning;
    }

    /** Puts it in the shot from the start of a race until its run is over. */
    void pose(Recorder recorder, float alpha, Shot shot) {
        Replay best = recorder.best();
        float seconds = recorder.seconds() + (alpha - 1) * Ticks.SECONDS;
        shot.rival = null;
        if (best == null || seconds > best.seconds()) {
            return;
        }
        if (figure == null) {
            figure = new HeroFigure(Costume.SHADOW, tuning);
        }
        best.show(seconds, hero);
        int pose = best.poseAt(seconds);
        for (acted = Math.min(acted, pose); acted < pose; acted++) {
            Event.Kind kind = best.event(acted + 1);
            if (kind != null) {
                boolean atAnchor = kind == Event.Kind.WEB_ATTACH || kind == Event.Kind.SPRING;
                Vector3 at = atAnchor ? hero.anchorPoint : hero.position;
                float amount = kind == Event.Kind.WEB_RELEASE ? hero.velocity.y : hero.velocity.len();
                figure.on(new Event(kind, 0, 0, at.x, at.y, at.z, amount));
            }
        }
        figure.update(hero, hero, 0, shot.frameSeconds);
        shot.rival = figure;
    }
}
