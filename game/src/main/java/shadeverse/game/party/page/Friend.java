package shadeverse.game.party.page;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.party.Sighting;
import shadeverse.net.lobby.Reply.Member;
import shadeverse.net.lobby.Spot;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;
import shadeverse.view.map.Atlas;
import shadeverse.view.map.Viewport;
import shadeverse.web.page.Dom;

/** All that marks one seat's player: a tag with what he last said, a dot on the compass, a pin on the map, a ping. */
final class Friend {
    private static final float SAID_SECONDS = 5;
    private static final float PING_SECONDS = 8;

    /** The tag's foot, above the chest. */
    private static final float HEADROOM = 0.62f;

    private static final int STEP_DEGREES = 3;

    private final int hero;
    private final Marker tag = new Marker(0);
    private final Marker ping = new Marker(1);
    private final HTMLElement balloon = tag.element.querySelector("q");
    private final HTMLElement dot = Parts.add(Dom.byId("compass"), "div", "friend", "");
    private final HTMLElement pin = Parts.add(Dom.byId("map-friends"), "p", "", "");
    private final Vector3 pinged = new Vector3();
    private final Vector3 point = new Vector3();
    private boolean shown;
    private int bearing;
    private float saidLeft;
    private float pingLeft;

    Friend(int hero) {
        this.hero = hero;
        show(false);
    }

    /** The player's own seat shows only his pings. */
    void seat(Member member, boolean own) {
        int colour = member.looks().colour();
        Parts.tint(tag.element, colour);
        Parts.tint(ping.element, colour);
        Parts.tint(dot, colour);
        tag.element.setClassName(member.present() ? "tag" : "tag away");
        tag.element.querySelector("bdi").setTextContent(member.looks().name());
        pin.clear();
        Parts.portray(pin, member.looks());
        Dom.append(pin, "bdi", member.looks().name());
        show(!own);
    }

    void vacate() {
        show(false);
        saidLeft = 0;
        pingLeft = 0;
        balloon.clear();
        ping.hide();
    }

    void say(String text) {
        balloon.setTextContent(text);
        saidLeft = SAID_SECONDS;
    }

    void ping(Spot at) {
        pinged.set(at.x(), at.y(), at.z());
        pingLeft = PING_SECONDS;
    }

    void frame(Shot shot, float seconds, List<Sighting> placed) {
        Vector3 me = shot.figure(shot.player).feet();
        pingLeft -= seconds;
        if (pingLeft > 0) {
            ping.point(pinged, me, shot.camera);
        } else {
            ping.hide();
        }
        if (saidLeft > 0 && saidLeft <= seconds) {
            balloon.clear();
        }
        saidLeft -= seconds;
        // The roster may name a hero before a snapshot has brought him.
        if (!shown || shot.combat == null || !shot.combat.fray.heroes.get(hero).present()) {
            tag.hide();
            return;
        }
        point.set(shot.figure(hero).sphere(HeroFigure.CHEST)).y += HEADROOM;
        tag.tag(point, me, shot.camera, placed);
        float degrees = MathUtils.atan2Deg(point.x - me.x, me.z - point.z) - shot.camera.heading;
        int stepped = STEP_DEGREES * MathUtils.round(degrees % 360 / STEP_DEGREES);
        if (stepped != bearing) {
            bearing = stepped;
            turn(dot, stepped);
        }
    }

    void placeOnMap(Vector3 at, Viewport view) {
        int y = (int) view.pixelY(Atlas.leaned(at.y, at.z));
        pin.getStyle().setProperty("translate", (int) view.pixelX(at.x) + "px " + y + "px");
    }

    private void show(boolean wanted) {
        shown = wanted;
        dot.setHidden(!wanted);
        pin.setHidden(!wanted);
        tag.hide();
    }

    @JSBody(
            params = {"element", "degrees"},
            script = "element.style.transform = 'rotate(' + degrees + 'deg)';")
    private static native void turn(HTMLElement element, int degrees);
}
