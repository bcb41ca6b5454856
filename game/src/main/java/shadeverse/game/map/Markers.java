package shadeverse.game.map;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.sim.hero.HeroState;
import shadeverse.view.map.Atlas;
import shadeverse.view.map.Pin;
import shadeverse.view.map.Viewport;
import shadeverse.view.map.Waypoint;
import shadeverse.web.page.Dom;

/** What stands on the map and keeps its size: the icons, the hero, the waypoint and the sight. */
final class Markers {
    /** With fewer pixels to the metre, icons shrink so as not to bury the land. */
    private static final float CROWDED_SCALE = 0.5f;

    private final Viewport view;
    private final HTMLElement layer = Dom.byId("map-pins");
    private final HTMLElement hero = Dom.byId("map-hero");
    private final HTMLElement flag = Dom.byId("map-waypoint");
    private final HTMLElement sight = Dom.byId("map-sight");
    private final HTMLElement title = Dom.byId("map-title");
    private final List<HTMLElement> elements = new ArrayList<>();
    private List<Pin> pins = List.of();

    Markers(Viewport view) {
        this.view = view;
    }

    void show(List<Pin> shown) {
        pins = shown;
        layer.clear();
        elements.clear();
        for (Pin pin : pins) {
            HTMLElement element = badge(Dom.byId("map-icons"), pin.icon());
            element.setAttribute("aria-label", pin.title());
            layer.appendChild(element);
            elements.add(element);
        }
    }

    void place(HeroState player, Waypoint waypoint, Vector2 aim, @Nullable Pin aimed) {
        layer.setClassName(view.scale < CROWDED_SCALE ? "crowded" : "");
        for (int i = 0; i < pins.size(); i++) {
            put(elements.get(i), pins.get(i).x(), pins.get(i).z());
        }
        put(hero, player.position.x, Atlas.leaned(player.position.y, player.position.z));
        hero.getStyle().setProperty("rotate", (int) MathUtils.atan2Deg(player.facing.x, -player.facing.z) + "deg");
        flag.setHidden(!waypoint.set);
        put(flag, waypoint.position.x, Atlas.leaned(waypoint.position.y, waypoint.position.z));
        if (aimed == null) {
            put(sight, view.worldX(aim.x), view.worldZ(aim.y));
        } else {
            put(sight, aimed.x(), aimed.z());
        }
        title.setTextContent(aimed == null ? "" : aimed.title());
    }

    @Nullable
    Pin nearest(Vector2 pixel, float reach) {
        Pin nearest = null;
        float least = reach;
        for (Pin pin : pins) {
            float distance = pixel.dst(view.pixelX(pin.x()), view.pixelY(pin.z()));
            if (distance < least) {
                least = distance;
                nearest = pin;
            }
        }
        return nearest;
    }

    private void put(HTMLElement element, float x, float z) {
        element.getStyle().setProperty("translate", (int) view.pixelX(x) + "px " + (int) view.pixelY(z) + "px");
    }

    /** A copy of the template's badge for an icon. One that it lacks, as a mod's may be, gets the last. */
    @JSBody(
            params = {"template", "icon"},
            script = "var all = Array.from(template.content.children);"
                    + " return (all.find(function (badge) { return badge.dataset.icon === icon; }) || all.pop())"
                    + ".cloneNode(true);")
    private static native HTMLElement badge(HTMLElement template, String icon);
}
