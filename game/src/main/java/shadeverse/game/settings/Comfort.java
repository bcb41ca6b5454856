package shadeverse.game.settings;

import java.util.List;
import shadeverse.game.Stage;
import shadeverse.game.hud.Hud;
import shadeverse.game.input.PlayerInput;
import shadeverse.game.play.Session;
import shadeverse.game.sound.Sound;
import shadeverse.sim.hero.SwingAssist;
import shadeverse.view.Shot;
import shadeverse.web.page.Dom;

/** Makes the game do as the settings say, at the start and at every change. */
public final class Comfort {
    /** No system has a setting of its own for flashes that a page can read, so they follow this too. */
    private static final String REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

    private static final List<SwingAssist> ASSISTS = List.of(SwingAssist.OFF, SwingAssist.NORMAL, SwingAssist.STRONG);

    private final Preferences chosen;
    private final Session session;
    private final Sound sound;
    private final PlayerInput input;
    private final Hud hud;
    private final Shot shot;
    private final Rumble rumble;
    private boolean still;
    private boolean rumbling;

    public Comfort(
            Preferences chosen, Stage stage, Session session, Sound sound, PlayerInput input, Hud hud, Shot shot) {
        this.chosen = chosen;
        this.session = session;
        this.sound = sound;
        this.input = input;
        this.hud = hud;
        this.shot = shot;
        rumble = new Rumble(input.devices()::rumble);
        apply();
        Dom.watch(REDUCED_MOTION, event -> apply());
        chosen.onChange(option -> {
            apply();
            if (option == Option.QUALITY) {
                stage.chooseTier();
            } else if (option == Option.RUMBLE && rumbling) {
                input.devices().rumble(0.65f, 150);
            } else if (option == Option.FIELD_OF_VIEW && session.tick() > 0) {
                session.follow(shot, 0);
                stage.repaint();
            }
        });
    }

    /** Whether motion is reduced. */
    public boolean still() {
        return still;
    }

    /** Passes a frame of play on to the player's hands. */
    public void feel() {
        if (rumbling) {
            rumble.feel(shot);
        }
    }

    private void apply() {
        boolean system = Dom.matches(REDUCED_MOTION);
        still = chosen.on(Option.REDUCED_MOTION, system);
        shot.gentle = chosen.on(Option.REDUCED_FLASHES, system);
        rumbling = chosen.on(Option.RUMBLE);
        session.controls().assist(ASSISTS.get(chosen.get(Option.SWING_ASSIST)));
        session.controls().stretchHolds(chosen.share(Option.HOLD_TIME));
        hud.stretchHolds(chosen.share(Option.HOLD_TIME));
        session.chase().widen(chosen.get(Option.FIELD_OF_VIEW) - Option.FIELD_OF_VIEW.standard);
        session.chase().steady(still);
        input.lookGains(lookGain(Option.INVERT_ACROSS), lookGain(Option.INVERT_UP));
        boolean mirrored = chosen.get(Option.TOUCH_SIDE) == 0;
        input.devices().mirrorTouch(mirrored);
        sound.volumes(loudness(Option.MUSIC), loudness(Option.EFFECTS), loudness(Option.VOICES));
        Dom.setBodyData("motion", still ? "reduced" : "full");
        Dom.setBodyData("flashes", shot.gentle ? "reduced" : "full");
        Dom.setBodyData("touch-side", mirrored ? "left" : "right");
        Dom.setBodyStyle("touch-percent", Integer.toString(chosen.get(Option.TOUCH_SIZE)));
        Dom.setBodyStyle("caption-percent", Integer.toString(chosen.get(Option.CAPTION_SIZE)));
    }

    private float lookGain(Option inversion) {
        return chosen.share(Option.LOOK_SPEED) * (chosen.on(inversion) ? -1 : 1);
    }

    /** Squared, so that the ear hears even steps. */
    private float loudness(Option volume) {
        return chosen.share(volume) * chosen.share(volume);
    }
}
