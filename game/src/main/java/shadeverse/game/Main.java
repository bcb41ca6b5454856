package shadeverse.game;

import java.util.Objects;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import shadeverse.game.film.cuts.Cut;
import shadeverse.game.film.page.Cinema;
import shadeverse.game.film.page.Reel;
import shadeverse.game.launch.LaunchOptions;
import shadeverse.game.launch.Pack;
import shadeverse.game.play.Session;
import shadeverse.game.play.Status;
import shadeverse.game.play.TitleShot;
import shadeverse.game.screen.LoadingBar;
import shadeverse.game.screen.Screens;
import shadeverse.game.settings.Preferences;
import shadeverse.game.sound.Sound;
import shadeverse.game.talk.Talk;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.world.Place;
import shadeverse.view.Renderer3d;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Settings;

/** The page's entry point. */
public final class Main {
    private Main() {}

    /** The loader calls this with one argument: the text of the pack. */
    public static void main(String[] args) {
        Pack pack = new Pack(args[0]);
        Screens screens = new Screens();
        Realm realm = Realm.generate(Realm.SEED);
        LaunchOptions options = new LaunchOptions(Dom::urlParameter, realm.places());
        Preferences chosen = new Preferences(Settings::read, Settings::write);
        Stage stage = new Stage(
                (HTMLCanvasElement) Dom.byId("canvas"),
                (gpu, quality) -> new Renderer3d(gpu, pack, realm, quality),
                guess -> options.governor(guess, chosen.tier()),
                new LoadingBar(screens)::show);
        if (!stage.open()) {
            Screens.fail("Shade Verse needs WebGL2, which this browser lacks or has switched off.");
            return;
        }
        Content content = Content.load(pack);
        Cut reel = options.reel();
        if (reel != null) {
            new Reel(reel, screens, stage, content, realm).load();
            return;
        }
        Place start = Objects.requireNonNullElse(
                options.place(), TitleShot.above(realm.places().get(0)));
        Session session = new Session(content, Rulebook.load(pack), realm, start);
        Status.publish(session, () -> LaunchOptions.label(stage.tier()));
        Sound sound = Sound.live(realm, screens);
        Talk talk = new Talk(sound, content, realm);
        Cinema cinema = new Cinema(screens, stage, sound, talk, content, realm);
        new Game(screens, options, chosen, stage, session, sound, talk, cinema, realm).start();
    }
}
