package shadeverse.game.screen;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Settings;

/** What shows over play: the hints, and the dive button while there is room to dive. */
public final class Hud {
    private static final String HINTS_SETTING = "hints";

    /** More than a jump's height, so that the button does not blink at every hop. */
    private static final float DIVE_CLEARANCE = 5;

    private final HTMLElement dive = Dom.byId("dive");
    private final @Nullable Hints hints;
    private boolean diveShows;

    public Hud(boolean withHints) {
        hints = withHints
                ? new Hints(
                        Settings.read(HINTS_SETTING),
                        learnt -> Settings.write(HINTS_SETTING, learnt),
                        hint -> Dom.setBodyData("hint", hint))
                : null;
    }

    public void update(HeroState hero, float seconds) {
        boolean airborne = switch (hero.stance) {
            case AIR, SWING, SPRING, GLIDE, FLY -> true;
            case GROUND, WALL, VAULT, SWIM, ATTACK, DODGE, DOWN -> false;
        };
        boolean canDive = hero.stance == Stance.SWIM || (airborne && (diveShows || hero.clearance > DIVE_CLEARANCE));
        if (canDive != diveShows) {
            diveShows = canDive;
            dive.setHidden(!canDive);
        }
        if (hints != null) {
            hints.update(hero, seconds);
        }
    }
}
