package shadeverse.game.suits;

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
import shadeverse.web.page.Dom;

/** A rail of suits for each hero, beside the one who was last dressed, where he stands in the paused game. */
public final class SuitsScreen {
    private final Session session;
    private final Shot shot;
    private final List<Hanger> hangers = new ArrayList<>();
    private final Portrait portrait;

    private record Hanger(Costume costume, Suit suit, HTMLElement button, HTMLElement title, HTMLElement price) {}

    public SuitsScreen(Screens screens, Stage stage, Session session, Shot shot) {
        portrait = new Portrait(stage, session, shot);
        this.session = session;
        this.shot = shot;
        hang(Costume.SHADOW, 0, "shadow");
        hang(Costume.GHOST, 1, "ghost");
        Dom.byId("suits-close").addEventListener("click", event -> screens.close());
        Dom.byId("suits").addEventListener("click", event -> {
            show(shot.player);
            screens.open(Screen.SUITS);
        });
    }

    public void frame() {
        portrait.frame();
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
        portrait.face(shot.figure(hero).feet(), session.combat().fray.heroes.get(hero).facing);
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

    /** Says how near a locked suit is to being earned. */
    private void showPrice(HTMLElement label, Thing suit, Progress progress) {
        String coin = session.referee().number(suit, "orbs") > 0 ? "orbs" : "style";
        int price = (int) session.referee().number(suit, coin);
        label.setTextContent(price + " " + coin);
        label.getStyle().setProperty("--share", (int) (100 * progress.number(coin) / price) + "%");
    }
}
