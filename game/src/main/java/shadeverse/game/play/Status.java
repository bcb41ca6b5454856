package shadeverse.game.play;

import com.badlogic.gdx.math.Vector3;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import shadeverse.sim.hero.HeroState;

/** {@code shadeVerse.status()}: a frozen copy of the state, through which nothing can be changed. */
public final class Status {
    private Status() {}

    @JSFunctor
    private interface Reader extends JSObject {
        JSObject read();
    }

    public static void publish(Session session, Supplier<String> tier) {
        define(() -> {
            HeroState hero = session.hero();
            JSObject position = array(hero.position);
            return status(
                    session.tick(), hero.stance.label(), position, array(hero.velocity), tier.get(), session.players());
        });
    }

    private static JSObject array(Vector3 vector) {
        return array(vector.x, vector.y, vector.z);
    }

    @JSBody(
            params = {"x", "y", "z"},
            script = "return Object.freeze([x, y, z]);")
    private static native JSObject array(double x, double y, double z);

    @JSBody(
            params = {"tick", "state", "pos", "vel", "tier", "players"},
            script = "return Object.freeze("
                    + "{tick: tick, state: state, pos: pos, vel: vel, view: '3d', tier: tier, players: players});")
    private static native JSObject status(int tick, String state, JSObject pos, JSObject vel, String tier, int players);

    @JSBody(
            params = "reader",
            script = "Object.defineProperty(window, 'shadeVerse', {value: Object.freeze({status: reader})});")
    private static native void define(Reader reader);
}
