package shadeverse.game.party.page;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import shadeverse.game.Stage;
import shadeverse.game.party.Palette;
import shadeverse.game.play.Session;
import shadeverse.game.suits.Portrait;
import shadeverse.net.lobby.Looks;
import shadeverse.sim.hero.HeroState;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;

/** Shows looks on a figure that stands in for the hero, in the paused picture only. */
public final class Fitting {
    /** Enough for the pose and the cape to settle. */
    private static final int STEPS = 45;

    private static final float STEP_SECONDS = 1 / 30f;

    private final Session session;
    private final Shot shot;
    private final Supplier<HeroState> pose;
    private final Portrait portrait;
    private @Nullable HeroFigure replaced;

    public Fitting(Stage stage, Session session, Shot shot, Supplier<HeroState> pose) {
        this.session = session;
        this.shot = shot;
        this.pose = pose;
        portrait = new Portrait(stage, session, shot);
    }

    public void frame() {
        portrait.frame();
    }

    void tryOn(Looks looks) {
        HeroState hero = pose.get();
        HeroFigure figure = shot.heroes.get(0);
        if (replaced == null || figure.costume() != Palette.costume(looks)) {
            replaced = replaced == null ? figure : replaced;
            figure = new HeroFigure(Palette.costume(looks), session.content().combat());
            for (int i = 0; i < STEPS; i++) {
                figure.survey(session.combat().fray.world, hero);
                figure.update(hero, hero, 0, STEP_SECONDS);
            }
            shot.heroes.set(0, figure);
        }
        figure.suit = Palette.suit(looks);
        portrait.face(figure.feet(), hero.facing);
    }

    void takeOff() {
        if (replaced != null) {
            shot.heroes.set(0, replaced);
            replaced = null;
        }
    }
}
