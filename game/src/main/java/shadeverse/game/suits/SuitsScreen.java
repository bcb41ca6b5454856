package shadeverse.game.suits;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Suit;
import shadeverse.game.Stage;
import shadeverse.game.play.Session;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Thing;
import shadeverse.view.Shot;
import shadeverse.view.film.Jib;
import shadeverse.view.film.Lens;
import shadeverse.web.page.Dom;

/** A column of suits for each hero, beside the one who was last dressed, where he stands in the paused game. */
public final class SuitsScreen {
    /** Enough for the picture to settle, after which the GPU rests. */
    private static final int FRAMES_FOR_A_CHANGE = 4;

    private static final float CHEST_HEIGHT = 1;

    private final Stage stage;
    private final Session session;
    private final Shot shot;
    private final List<Hanger> hangers = new ArrayList<>();
    private final Jib jib = new Jib();
    private final Lens lens = new Lens();
    private final Vector3 subject = new Vector3();
    private int model;
    private int framesToDraw;

    private record Hanger(Costume costume, Suit suit, HTMLElement button, HTMLElement title, HTMLElement price) {}

    public SuitsScreen(Screens screens, Stage stage, Session session, Shot shot) {
        this.stage = stage;
        this.session = session;
        this.shot = shot;
        hang(Costume.SHADOW, 0, "suits-shadow");
        hang(Costume.GHOST, 1, "suits-ghost");
        Dom.byId("suits-close").addEventListener("click", event -> screens.close());
        Dom.byId("suits").addEventListener("click", event -> {
            Vector3 feet = session.figure().feet();
            jib.bearing = MathUtils.atan2Deg(shot.camera.eye.x - feet.x, feet.z - shot.camera.eye.z) + 20;
            jib.pitch = 8;
            shot.events.clear();
            shot.frameSeconds = 0;
            shot.wind = 0;
            show(shot.player);
            screens.open(Screen.SUITS);
        });
    }

    public void frame() {
        if (framesToDraw == 0) {
            stage.keepShowing(shot);
            return;
        }
        framesToDraw--;
        shot.staged = true;
        subject.set(shot.figure(model).feet()).y += CHEST_HEIGHT;
        jib.distance = 3;
        jib.hold(shot.camera, subject, session.combat().fray.world);
        lens.millimetres = 18;
        lens.right = 0.42f;
        lens.aim(shot.camera, subject, shot.camera.halfWidth / shot.camera.halfHeight);
        stage.paint(shot);
    }

    private void hang(Costume costume, int hero, String column) {
        List<Suit> suits = Suit.of(costume);
        for (int i = 0; i < suits.size(); i++) {
            int place = i;
            Suit suit = suits.get(i);
            HTMLElement button = Dom.append(Dom.byId(column), "button", "");
            button.setClassName("slab");
            Dom.append(button, "i", "")
                    .setAttribute("style", "--cloth:" + css(suit.cloth()) + ";--accent:" + css(suit.accent()));
            hangers.add(
                    new Hanger(costume, suit, button, Dom.append(button, "span", ""), Dom.append(button, "small", "")));
            button.addEventListener("click", event -> {
                if (suit.owned(session.player().progress)) {
                    session.player().progress.set(Suit.choice(costume), place);
                    show(hero);
                }
            });
        }
    }

    private void show(int hero) {
        model = hero;
        framesToDraw = FRAMES_FOR_A_CHANGE;
        Progress progress = session.player().progress;
        Dom.byId("suits-earned")
                .setTextContent(
                        "Orbs " + (int) progress.number("orbs") + " · Best style " + (int) progress.number("style"));
        for (Hanger hanger : hangers) {
            Thing thing = session.referee().thing(hanger.suit.name());
            boolean owned = hanger.suit.owned(progress);
            boolean worn = Suit.worn(hanger.costume, progress).name().equals(hanger.suit.name());
            hanger.title.setTextContent(thing == null ? "Classic" : thing.plan.title());
            hanger.price.setTextContent(worn ? "Worn" : owned || thing == null ? "" : price(thing));
            hanger.button.setAttribute("aria-pressed", String.valueOf(worn));
            hanger.button.setAttribute("aria-disabled", String.valueOf(!owned));
        }
    }

    private String price(Thing suit) {
        int orbs = (int) session.referee().number(suit, "orbs");
        return orbs > 0 ? orbs + " orbs" : (int) session.referee().number(suit, "style") + " style";
    }

    private static String css(int rgb) {
        return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
    }
}
