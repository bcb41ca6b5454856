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
import shadeverse.game.screen.Menus;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Thing;
import shadeverse.view.Shot;
import shadeverse.view.film.Jib;
import shadeverse.view.film.Lens;
import shadeverse.web.page.Dom;

/** A rail of suits for each hero, beside the one who was last dressed, where he stands in the paused game. */
public final class SuitsScreen {
    /** Enough for the picture to settle, after which the GPU rests. */
    private static final int FRAMES_FOR_A_CHANGE = 4;

    private static final float CHEST_HEIGHT = 1;
    private static final float DISTANCE = 3;

    /** From straight ahead of the hero, best first. */
    private static final float[] BEARINGS = {-20, 20, -60, 60, -110, 110, 180};

    private final Stage stage;
    private final Session session;
    private final Shot shot;
    private final List<Hanger> hangers = new ArrayList<>();
    private final Jib jib = new Jib();
    private final Lens lens = new Lens();
    private final Vector3 subject = new Vector3();
    private int framesToDraw;

    private record Hanger(Costume costume, Suit suit, HTMLElement button, HTMLElement title, HTMLElement price) {}

    public SuitsScreen(Screens screens, Stage stage, Session session, Shot shot) {
        this.stage = stage;
        this.session = session;
        this.shot = shot;
        hang(Costume.SHADOW, 0, "shadow");
        hang(Costume.GHOST, 1, "ghost");
        Dom.byId("suits-close").addEventListener("click", event -> screens.close());
        Dom.byId("suits").addEventListener("click", event -> {
            jib.pitch = 4;
            jib.distance = DISTANCE;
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
        jib.hold(shot.camera, subject, session.combat().fray.world);
        lens.millimetres = 20;
        lens.right = 0.56f;
        lens.aim(shot.camera, subject, shot.camera.halfWidth / shot.camera.halfHeight);
        stage.paint(shot);
    }

    private void hang(Costume costume, int hero, String name) {
        List<Suit> suits = Suit.of(costume);
        for (int i = 0; i < suits.size(); i++) {
            int place = i;
            Suit suit = suits.get(i);
            HTMLElement button = Dom.stamp(Dom.byId("suits-" + name), "hanger", 0);
            Bust.add(button, costume, suit);
            int index = hangers.size();
            hangers.add(new Hanger(costume, suit, button, button.querySelector("span"), button.querySelector("small")));
            Menus.onUpright(button, by -> {
                int next = index + by * suits.size();
                (next < 0 || next >= hangers.size() ? Dom.byId("suits-close") : hangers.get(next).button).focus();
            });
            button.addEventListener("click", event -> {
                if (suit.owned(session.player().progress)) {
                    session.player().progress.set(Suit.choice(costume), place);
                    show(hero);
                }
            });
        }
    }

    private void show(int hero) {
        face(hero);
        framesToDraw = FRAMES_FOR_A_CHANGE;
        Progress progress = session.player().progress;
        for (String earned : List.of("orbs", "style")) {
            Dom.byId("suits-" + earned).setTextContent(Integer.toString((int) progress.number(earned)));
        }
        for (Hanger hanger : hangers) {
            Thing thing = session.referee().thing(hanger.suit.name());
            boolean owned = hanger.suit.owned(progress);
            boolean worn = Suit.worn(hanger.costume, progress).name().equals(hanger.suit.name());
            hanger.title.setTextContent(thing == null ? "Classic" : thing.plan.title());
            hanger.price.clear();
            if (!owned && thing != null) {
                showPrice(hanger.price, thing, progress);
            }
            hanger.button.setAttribute("aria-pressed", String.valueOf(worn));
            hanger.button.setAttribute("aria-disabled", String.valueOf(!owned));
        }
    }

    /** Finds a side, as near the front as may be, from which no wall crowds the camera. */
    private void face(int hero) {
        subject.set(shot.figure(hero).feet()).y += CHEST_HEIGHT;
        Vector3 facing = session.combat().fray.heroes.get(hero).facing;
        for (float turn : BEARINGS) {
            jib.bearing = MathUtils.atan2Deg(facing.x, -facing.z) + turn;
            jib.hold(shot.camera, subject, session.combat().fray.world);
            if (shot.camera.eye.dst(subject) > 0.9f * DISTANCE) {
                return;
            }
        }
    }

    /** Says how near a locked suit is to being earned. */
    private void showPrice(HTMLElement label, Thing suit, Progress progress) {
        String coin = session.referee().number(suit, "orbs") > 0 ? "orbs" : "style";
        int price = (int) session.referee().number(suit, coin);
        label.setTextContent(price + " " + coin);
        label.getStyle().setProperty("--share", (int) (100 * progress.number(coin) / price) + "%");
    }
}
